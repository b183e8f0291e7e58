name: A rover that is killed on the way to its peg has not finished
balls:
  red: {at: [5, -0.8], next: 8, dead: true}
  black: {at: [5, -0.3], next: home-peg}
strokes:
  - call: [stake: black]
    angle: 90
    distance: 1.6
    expect:
      turn: black
      strokes: 1
      winner: null
      rules_exactly: [27]
      balls: {black: {status: in-hand, next: 1}}
