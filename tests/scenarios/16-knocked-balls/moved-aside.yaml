name: The striker stops on the spot of the ball that it knocked, and is moved to a gap of 0.03
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
strokes:
  - angle: 0
    distance: 1.1
    expect:
      turn: black
      strokes: 1
      tolerance: 0.0001
      rules_exactly: [16]
      balls: {red: {at: [1.87, -2]}, black: {at: [2, -2]}}
