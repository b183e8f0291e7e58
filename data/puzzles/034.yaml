format: 3
name: Run hoop 3 this turn.
court: yard
balls:
  red:
    at: [3.17, 1.13]
    next: 3
  black:
    at: [-2.27, 0.38]
    next: far-peg
turn: {ball: red, strokes: 2}
strokes:
- toward: [1.49, -0.067]
  distance: 2.06
- call:
  - {hoop: 3}
  toward: [1.8, -0.009]
  distance: 0.77
  expect:
    balls:
      red: {next: far-peg}
puzzle:
  goal:
    balls:
      red: {next: far-peg}
  idea: spare_stroke
  obvious:
    toward: [1.8, -0.0]
    distance: 2.28
  level: easy
