name: A ball on the lawn cannot be placed
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - from: [-4.6, 0]
    angle: 0
    distance: 1.3
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [10], balls: {red: {at: [2, -2]}}}
