name: A ball kills just after the peg, in the same stroke, and keeps its extra stroke
balls:
  red: {at: [4.8, 0], next: far-peg}
  black: {at: [4.4, 0], next: 9}
strokes:
  - angle: 0
    speed: 3
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [26, 27]
      balls: {red: {next: 8, dead: true}, black: {status: in-hand, next: 1}}
