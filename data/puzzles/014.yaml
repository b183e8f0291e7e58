format: 3
name: Run hoop 5 this turn.
court: garden
balls:
  red:
    at: [1.83, 0.4]
    next: 5
  black:
    at: [-3.89, 0.89]
    next: far-peg
turn: {ball: red, strokes: 2}
strokes:
- toward: [0.897, 1.319]
  distance: 1.31
- call:
  - {hoop: 5}
  toward: [1.25, 1.261]
  distance: 0.67
  expect:
    balls:
      red: {next: 6}
puzzle:
  goal:
    balls:
      red: {next: 6}
  idea: spare_stroke
  obvious:
  - toward: [1.304, 1.171]
    distance: 1.53
  - toward: [1.283, 1.338]
    distance: 0.84
  level: easy
