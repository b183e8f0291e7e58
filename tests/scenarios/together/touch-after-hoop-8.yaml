name: A ball that has run hoop 8 kills no more
balls:
  red: {at: [4.2, 0], next: 8, dead: true}
  black: {at: [3.3, 0], next: 5}
strokes:
  - call: [hoop: 8]
    angle: 180
    distance: 1.2
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [16, 24]
      balls: {red: {next: 9, dead: false}, black: {next: 5, at: [3.3, 0]}}
