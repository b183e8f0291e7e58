name: A freed mouse that was not due the mousetrap makes nothing
balls:
  red: {at: [-0.17, -0.17], next: 6}
  black: {at: [-0.08, -0.08], next: 3}
strokes:
  - angle: 45
    distance: 0.45
    expect:
      turn: black
      strokes: 1
      rules_exactly: [22]
      text: knocked free of
      balls: {black: {next: 3, status: lawn}}
