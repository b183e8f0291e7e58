name: The ball that frees a mouse can become one
balls:
  red: {at: [-0.4, -0.4], next: 6}
  black: {at: [0, 0], next: 4}
strokes:
  - angle: 45
    distance: 1.1
    expect:
      turn: black
      strokes: 1
      rules_exactly: [22]
      balls: {black: {next: 5, status: lawn}, red: {status: mouse}}
