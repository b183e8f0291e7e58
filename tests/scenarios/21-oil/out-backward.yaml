name: Getting out backward takes the whole turn
balls:
  red: {at: [2.47, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 180
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [21]
      balls: {red: {next: 6, status: lawn, at: [1.97, 0]}}
