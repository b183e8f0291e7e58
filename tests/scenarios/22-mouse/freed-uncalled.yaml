name: A mouse is freed without a call, and has made the mousetrap though it left backward
balls:
  red: {at: [-0.17, -0.17], next: 6}
  black: {at: [-0.08, -0.08], next: 4}
strokes:
  - angle: 45
    distance: 0.45
    expect:
      turn: black
      strokes: 1
      rules_exactly: [22]
      text: has made the mousetrap
      balls: {black: {next: 5, status: lawn}}
