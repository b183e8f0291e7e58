name: A touch uses up the croquet stroke
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - touch: true
    expect:
      refused: false
      turn: black
      strokes: 1
      croquet: null
      rules_exactly: [13]
      balls: {black: {at: [-1, 2]}}
