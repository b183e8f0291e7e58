name: A rover may pass any hoop either way
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: home-peg}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [], balls: {black: {at: [-3, 0]}}}
  - angle: 0
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {black: {at: [-2.2, 0]}}}
