name: Leaving its own hoop is no backward pass
balls:
  red: {at: [2.53, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [21]
      balls: {red: {next: 6, status: lawn, at: [2.03, 0]}}
