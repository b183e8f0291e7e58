name: Hoop 5 is the far side hoop on the left
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-0.9, -1.25], next: 5}
turn: black
strokes:
  - call: [hoop: 5]
    angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [24], balls: {black: {next: 6}}}
