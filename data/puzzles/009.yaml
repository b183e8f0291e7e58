format: 3
name: Run hoop 2 this turn.
court: garden
balls:
  red:
    at: [-1.9, -0.8]
    next: 2
  black:
    at: [-3.72, 1.91]
    next: far-peg
turn: {ball: red, strokes: 2}
strokes:
- toward: [-2.741, 0.036]
  distance: 1.19
- call:
  - {hoop: 2}
  toward: [-2.5, -0.031]
  distance: 0.8
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: spare_stroke
  obvious:
  - toward: [-2.446, -0.072]
    distance: 1.5
  - toward: [-2.479, 0.124]
    distance: 0.88
  level: easy
