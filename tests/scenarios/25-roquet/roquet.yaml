name: A roquet pays two strokes, and the target stays where it stops
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.9
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      tolerance: 0.1
      rules_exactly: [25]
      balls: {black: {at: [2.45, -2]}}
