name: Having rolled past the middle of that spot, the striker is moved on
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
strokes:
  - angle: 0
    distance: 1.75
    expect:
      turn: black
      strokes: 1
      tolerance: 0.0001
      rules_exactly: [16]
      balls: {red: {at: [2.13, -2]}, black: {at: [2, -2]}}
