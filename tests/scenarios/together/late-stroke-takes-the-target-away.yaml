name: The ball that was to be croqueted stakes itself out of turn, so there is no croquet
balls:
  red: {at: [-4.5, 0], next: 9}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - by: red
    noticed: late
    angle: 180
    distance: 0.8
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: null
      rules_exactly: [8, 26]
      balls: {red: {status: in-hand, next: 1}}
