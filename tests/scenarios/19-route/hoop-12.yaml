name: Hoop 12 is on the right, going home
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.9, -1.25], next: 12}
turn: black
strokes:
  - call: [hoop: 12]
    angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [24], balls: {black: {next: 13}}}
