name: The near side hoop on the left is not hoop 3
balls:
  red: {at: [-1.6, 1.25], next: 3}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 3]
    angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [9, 20], balls: {red: {next: 3}}}
