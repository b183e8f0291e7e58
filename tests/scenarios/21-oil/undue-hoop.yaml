name: Any hoop holds a ball in oil
balls:
  red: {at: [2.2, 0], next: 3}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 0.3
    expect: {turn: black, strokes: 1, rules_exactly: [21], balls: {red: {next: 3, status: oil}}}
