name: A roqueted ball's own hoop counts
balls:
  red: {at: [1.2, 0], next: 7}
  black: {at: [2.2, 0], next: 13}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 2
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      rules_exactly: [20, 25]
      balls: {black: {next: 14}}
