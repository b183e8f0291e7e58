name: A failed opening is taken off, and the ball that it knocked goes back
balls:
  red: {at: [4.1, 0], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - angle: 180
    distance: 0.7
    expect:
      turn: red
      strokes: 1
      rules_exactly: [10, 16]
      balls: {black: {status: in-hand, next: 1}, red: {at: [4.1, 0]}}
