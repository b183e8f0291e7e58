name: A ball in oil that is knocked goes back into it
balls:
  red: {at: [-2.47, 0], next: 13}
  black: {at: [-2, 0], next: 5}
turn: black
strokes:
  - angle: 180
    distance: 0.7
    expect:
      turn: red
      strokes: 1
      rules_exactly: [16]
      balls: {red: {next: 13, status: oil, at: [-2.47, 0]}}
