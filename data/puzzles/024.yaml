format: 3
name: Run hoop 2 this turn.
court: manor
balls:
  red:
    at: [-2.92, 0.87]
    next: 2
  black:
    at: [1.58, 0.66]
    next: 11
turn: {ball: red, strokes: 2}
strokes:
- toward: [-3.304, 0.237]
  distance: 0.74
- call:
  - {hoop: 2}
  toward: [-3.0, -0.016]
  distance: 0.94
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: spare_stroke
  obvious:
  - toward: [-2.989, 0.123]
    distance: 1.37
  - toward: [-3.024, -0.106]
    distance: 0.64
  level: easy
