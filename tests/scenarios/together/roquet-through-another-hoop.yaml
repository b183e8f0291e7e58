name: A hoop that is not due is not run, so the roquet is good
balls:
  red: {at: [2.2, 0], next: 5}
  black: {at: [3.2, 0], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.3
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      rules_exactly: [20, 25]
      balls: {red: {next: 5}}
