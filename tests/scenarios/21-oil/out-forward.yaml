name: Leaving oil forward is a fault
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.47, 0], next: 6}
turn: black
strokes:
  - angle: 180
    distance: 0.5
    expect:
      turn: red
      strokes: 1
      rules_exactly: [21]
      text: must leave oil backward
      balls: {black: {next: 6, status: oil, at: [-2.47, 0]}}
