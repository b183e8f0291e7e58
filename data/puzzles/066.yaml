format: 3
name: Run hoop 14 this turn.
court: hillside
balls:
  red:
    at: [-5.04, 1.11]
    next: 14
  black:
    at: [0.75, -0.75]
    next: 11
turn: {ball: red, strokes: 2}
strokes:
- toward: [-3.29, 0.209]
  distance: 1.68
- call:
  - {hoop: 14}
  toward: [-3.729, 0.036]
  distance: 0.67
  expect:
    balls:
      red: {next: home-peg}
puzzle:
  goal:
    balls:
      red: {next: home-peg}
  idea: spare_stroke
  obvious:
  - toward: [-3.751, 0.001]
    distance: 2.2
  - toward: [-3.773, -0.035]
    distance: 0.79
  level: medium
