name: On the way home, a mouse in the gate ahead of it may not carry on
options: {self_release: true}
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.07, -0.07], next: 11}
turn: black
strokes:
  - angle: 315
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [21], balls: {black: {next: 11, status: mouse}}}
