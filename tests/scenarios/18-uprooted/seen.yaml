name: The referee sees a hoop uprooted
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: black
strokes:
  - call: [hoop: 6]
    angle: 180
    distance: 0.8
    fault: uprooted
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [18]
      balls: {black: {next: 6, at: [-2.2, 0]}}
