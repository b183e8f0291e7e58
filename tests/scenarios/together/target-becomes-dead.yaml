name: A target that makes its far peg is dead, so there is no croquet
balls:
  red: {at: [-5, -1.3], next: 6}
  black: {at: [-5, -0.3], next: far-peg}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 90
    distance: 1.6
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: null
      rules_exactly: [25, 26, 27]
      balls: {black: {next: 8, dead: true}}
