format: 3
name: Run hoop 9 this turn.
court: garden
balls:
  red:
    at: [2.04, -0.73]
    next: 9
  black:
    at: [-3.42, 0.33]
    next: 6
turn: {ball: red, strokes: 2}
strokes:
- toward: [2.784, 0.119]
  distance: 1.13
- call:
  - {hoop: 9}
  toward: [2.5, -0.006]
  distance: 0.48
  expect:
    balls:
      red: {next: 10}
puzzle:
  goal:
    balls:
      red: {next: 10}
  idea: spare_stroke
  obvious:
  - toward: [2.447, -0.084]
    distance: 1.36
  - toward: [2.468, 0.057]
    distance: 0.82
  level: easy
