name: A ball can go from one hoop into oil in the hoop before
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-3.74, 0], next: 7}
turn: black
strokes:
  - angle: 0
    distance: 1.24
    expect:
      turn: red
      strokes: 1
      rules_exactly: [21]
      balls: {black: {next: 7, status: oil, at: [-2.5, 0]}}
