name: Backward through the mousetrap on the other diagonal
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-0.3, 0.3], next: 4}
turn: black
strokes:
  - angle: 315
    distance: 1
    expect: {turn: red, strokes: 1, rules_exactly: [20], balls: {black: {next: 4, at: [-0.3, 0.3]}}}
