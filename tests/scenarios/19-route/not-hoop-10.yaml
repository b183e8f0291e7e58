name: The hoop on the right is not hoop 10
balls:
  red: {at: [1.6, 1.25], next: 10}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 10]
    angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [9, 20], balls: {red: {next: 10}}}
