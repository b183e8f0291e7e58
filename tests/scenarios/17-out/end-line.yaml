name: A ball comes in where it left, not where it would have stopped
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-5, 1.5], next: 6}
turn: black
strokes:
  - angle: 225
    distance: 3
    expect: {turn: red, strokes: 1, tolerance: 0.0001, rules_exactly: [17], balls: {black: {at: [-5.3, 1]}}}
