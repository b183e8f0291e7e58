name: A mouse is not what a call of oil means
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.3, 0.3], next: 4}
turn: black
strokes:
  - call: [oil: black]
    angle: 225
    distance: 0.424
    expect: {turn: red, strokes: 1, rules_exactly: [9, 22], balls: {black: {status: mouse}}}
