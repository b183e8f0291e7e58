name: On the way home, backward is towards the far peg
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.48, 0], next: 9}
turn: black
strokes:
  - angle: 180
    distance: 0.5
    expect:
      turn: red
      strokes: 1
      rules_exactly: [21]
      balls: {black: {next: 9, status: lawn, at: [-2.98, 0]}}
