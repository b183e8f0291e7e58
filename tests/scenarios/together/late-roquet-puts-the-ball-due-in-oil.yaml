name: A ball that is roqueted into oil out of turn has only the stroke that gets it out
balls:
  red: {at: [2.2, 0], next: 5}
  black: {at: [1.2, 0], next: home-peg}
turn: {ball: red, strokes: 2}
strokes:
  - by: black
    noticed: late
    call: [roquet: red]
    angle: 0
    distance: 1.55
    expect:
      refused: false
      turn: red
      strokes: 1
      croquet: null
      rules_exactly: [8, 21, 25]
      balls: {red: {status: oil}}
