name: A knocked ball that meets its far peg does not become dead
balls:
  red: {at: [5, 0.2], next: far-peg}
  black: {at: [5, 0.6], next: 6}
turn: black
strokes:
  - angle: 270
    distance: 2
    expect:
      turn: red
      strokes: 1
      rules_exactly: [16]
      balls: {black: {next: 6}, red: {next: far-peg, dead: false, at: [5, 0.2]}}
