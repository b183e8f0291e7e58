format: 3
name: Run hoop 7 this turn.
court: garden
balls:
  red:
    at: [4.58, 1.58]
    next: 7
  black:
    at: [2.22, -1.79]
    next: 13
turn: {ball: red, strokes: 2}
strokes:
- toward: [3.373, -0.1]
  distance: 2.07
- call:
  - {hoop: 7}
  toward: [3.75, -0.013]
  distance: 0.68
  expect:
    balls:
      red: {next: far-peg}
puzzle:
  goal:
    balls:
      red: {next: far-peg}
  idea: spare_stroke
  obvious:
  - toward: [3.8, 0.095]
    distance: 2.28
  - toward: [3.75, 0.0]
    distance: 0.76
  level: medium
