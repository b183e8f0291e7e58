name: When every ball is a mouse, one may get out alone
balls:
  red: {at: [-0.06, -0.06], next: 4}
  black: {at: [0.06, 0.06], next: 4}
strokes:
  - angle: 225
    distance: 0.5
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [22]
      balls: {red: {next: 4, status: lawn}, black: {status: mouse}}
