name: Hoop 3 is the near side hoop on the right
balls:
  red: {at: [-1.6, -1.25], next: 3}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 3]
    angle: 0
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 4}}}
