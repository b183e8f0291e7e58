name: A mouse cannot free itself by playing out of turn
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [0, 0], next: 4}
strokes:
  - by: black
    noticed: late
    angle: 45
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [22], balls: {black: {status: mouse}}}
