name: A striker that touches a dead opponent starts again, and the dead ball goes back
balls:
  red: {at: [1, -2], next: 12}
  black: {at: [2, -2], next: 8, dead: true}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 1.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [16, 27]
      balls: {red: {status: in-hand, next: 1}, black: {dead: true, at: [2, -2]}}
