name: A dead ball out of turn kills the ball that was due, which opens again with one stroke
balls:
  red: {at: [3, -2], next: 6}
  black: {at: [4, -2], next: 8, dead: true}
turn: {ball: red, strokes: 2, may_roquet: true}
strokes:
  - by: black
    noticed: late
    angle: 180
    distance: 1.5
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [8, 27]
      balls: {red: {status: in-hand, next: 1}}
