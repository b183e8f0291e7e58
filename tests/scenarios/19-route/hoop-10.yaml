name: Hoop 10 is on the left, going home
balls:
  red: {at: [1.6, -1.25], next: 10}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 10]
    angle: 180
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 11}}}
