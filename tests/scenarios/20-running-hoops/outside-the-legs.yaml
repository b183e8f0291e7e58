name: Crossing the plane outside the legs is nothing
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, -0.129], next: 6}
turn: black
strokes:
  - angle: 180
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {black: {next: 6, at: [-3, -0.129]}}}
