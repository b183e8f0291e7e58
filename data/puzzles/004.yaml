format: 3
name: Run hoop 2 this turn.
court: yard
balls:
  red:
    at: [0.46, -1.77]
    next: 2
  black:
    at: [1.99, 0.86]
    next: 6
turn: {ball: red, strokes: 2}
strokes:
- toward: [-0.374, -0.765]
  distance: 1.31
- call:
  - {hoop: 2}
  toward: [0.0, -0.722]
  distance: 1.22
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: spare_stroke
  obvious:
  - toward: [0.046, -0.808]
    distance: 1.66
  - toward: [-0.008, -0.704]
    distance: 0.74
  level: easy
