name: Croquet is taken from a target that has stopped in oil
balls:
  red: {at: [1.2, 0], next: 7}
  black: {at: [2.2, 0], next: 13}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.55
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      rules_exactly: [21, 25]
      balls: {black: {next: 13, status: oil}}
  - croquet: free
    send: [3, 0]
    distance: 0.1
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [20, 25]
      balls: {black: {next: 14, status: lawn}}
