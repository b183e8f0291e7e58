format: 3
name: Run hoop 5 this turn.
court: hillside
balls:
  red:
    at: [1.6, 2.18]
    next: 5
  black:
    at: [4.81, 1.26]
    next: 14
turn: {ball: red, strokes: 2}
strokes:
- toward: [0.878, 1.154]
  distance: 1.09
- call:
  - {hoop: 5}
  toward: [1.249, 1.254]
  distance: 1.92
  expect:
    balls:
      red: {next: 6}
puzzle:
  goal:
    balls:
      red: {next: 6}
  idea: spare_stroke
  obvious:
  - toward: [1.289, 1.354]
    distance: 1.49
  - toward: [1.299, 1.206]
    distance: 0.89
  level: easy
