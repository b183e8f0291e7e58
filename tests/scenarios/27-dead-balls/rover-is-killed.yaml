name: A rover starts again too
balls:
  red: {at: [-3, 2], next: home-peg}
  black: {at: [-4, 2], next: 8, dead: true}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 0
    distance: 1.5
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [27]
      balls: {red: {status: in-hand, next: 1}}
