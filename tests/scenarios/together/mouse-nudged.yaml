name: A mouse that is nudged but not freed goes back
balls:
  red: {at: [0.08, 0.08], next: 4}
  black: {at: [0.5, 0.5], next: 6}
turn: black
strokes:
  - call: [release: red]
    angle: 225
    distance: 0.53
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [9, 16]
      balls: {red: {next: 4, status: mouse, at: [0.08, 0.08]}}
