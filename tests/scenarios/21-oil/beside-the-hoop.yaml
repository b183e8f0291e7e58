name: A ball in the plane of a hoop but outside its legs is not in oil
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, -0.13], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 180
    distance: 0.3
    expect: {turn: black, strokes: 1, rules_exactly: [], balls: {black: {status: lawn}}}
