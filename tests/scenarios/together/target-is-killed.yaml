name: A target that is sent on to a dead ball is killed
balls:
  red: {at: [0, -2], next: 6}
  black: {at: [1, -2], next: 9}
  yellow: {at: [1.4, -2], next: 8, dead: true}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 2
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: null
      rules_exactly: [16, 25, 27]
      balls: {black: {status: in-hand, next: 1}}
