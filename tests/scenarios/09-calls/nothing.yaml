name: A stroke that does nothing cites nothing
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: black
strokes:
  - angle: 180
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {black: {next: 6, at: [-2.5, 2]}}}
