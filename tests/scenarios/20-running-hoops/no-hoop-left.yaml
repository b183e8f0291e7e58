name: A rover has no hoop to call
balls:
  red: {at: [-3.4, 0], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 14]
    angle: 180
    distance: 0.8
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [20], text: no further hoop}
