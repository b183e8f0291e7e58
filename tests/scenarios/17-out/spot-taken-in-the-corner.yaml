name: The nearest clear spot is never nearer than 0.2 to the other line
balls:
  red: {at: [-5.27, 2.3], next: 5}
  black: {at: [-5.45, 2], next: 6}
turn: black
strokes:
  - angle: 90
    distance: 1
    expect: {turn: red, strokes: 1, tolerance: 0.001, rules_exactly: [17], balls: {black: {at: [-5.17, 2.3]}}}
