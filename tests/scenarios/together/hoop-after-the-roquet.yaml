name: A hoop that the striker passes after its roquet does not count
balls:
  red: {at: [-2.35, 0], next: 5}
  black: {at: [-1.2, 0], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 3.1
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: red
      rules_exactly: [25]
      balls: {black: {next: 6}}
