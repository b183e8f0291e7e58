name: A ball that stays in oil lies where it stopped, even farther forward
balls:
  red: {at: [2.47, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 0.06
    expect:
      turn: black
      strokes: 1
      tolerance: 0.001
      rules_exactly: [21]
      balls: {red: {next: 6, status: oil, at: [2.53, 0]}}
