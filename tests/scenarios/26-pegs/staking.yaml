name: A staked opponent starts again, and staking pays nothing
balls:
  red: {at: [5, -0.8], next: 6}
  black: {at: [5, -0.3], next: 9}
turn: {ball: red, strokes: 2}
strokes:
  - call: [stake: black]
    angle: 90
    distance: 1.6
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [26]
      balls: {black: {status: in-hand, next: 1}}
