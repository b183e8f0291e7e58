name: Two dead opponents kill each other
balls:
  red: {at: [4, -2], next: 8, dead: true}
  black: {at: [3, -2], next: 8, dead: true}
strokes:
  - angle: 180
    distance: 1.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [27]
      balls: {black: {status: in-hand, next: 1, dead: false}, red: {status: in-hand, next: 1, dead: false}}
