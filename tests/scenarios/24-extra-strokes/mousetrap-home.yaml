name: The mousetrap pays two strokes on the way home too
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-0.3, 0.3], next: 11}
turn: black
strokes:
  - call: [hoop: 11]
    angle: 315
    distance: 1
    expect: {turn: black, strokes: 2, rules_exactly: [24], balls: {black: {next: 12}}}
