name: Oil in any other hoop leaves a ball dead
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.8, 0], next: 8, dead: true}
turn: black
strokes:
  - angle: 0
    distance: 0.3
    expect: {turn: red, strokes: 1, rules_exactly: [21], balls: {black: {next: 8, status: oil, dead: true}}}
