name: A target that hits its home peg starts again, and the strokes are played without croquet
balls:
  red: {at: [-5, 0.3], next: 9}
  black: {at: [-5, 1.3], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 270
    distance: 1.8
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: null
      rules_exactly: [25, 26]
      text: No croquet can be taken
      balls: {red: {status: in-hand, next: 1}}
