name: A hoop run with two strokes in hand leaves one
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - call: [hoop: 6]
    angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [24], balls: {black: {next: 7}}}
