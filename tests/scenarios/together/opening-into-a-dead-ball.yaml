name: An opening stroke that runs hoop 1 and meets a dead ball starts again
balls:
  red: {status: in-hand}
  black: {at: [-3.3, 0], next: 8, dead: true}
strokes:
  - call: [hoop: 1]
    angle: 0
    distance: 1.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [16, 24, 27]
      balls: {red: {status: in-hand, next: 1}, black: {dead: true, at: [-3.3, 0]}}
