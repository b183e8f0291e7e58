name: The stroke out of oil takes no call
balls:
  red: {at: [2.47, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [21], balls: {red: {status: oil}}}
