name: A forward pass through another hoop scores nothing and costs nothing
balls:
  red: {at: [2.2, 0], next: 5}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.8
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [20], balls: {red: {next: 5, at: [3, 0]}}}
