format: 3
name: Run hoop 13 this turn.
court: orchard
balls:
  red:
    at: [-3.55, 0.83]
    next: 13
  black:
    at: [4.19, 0.94]
    next: 14
turn: {ball: red, strokes: 2}
strokes:
- toward: [-2.119, -0.051]
  distance: 1.58
- call:
  - {hoop: 13}
  toward: [-2.5, 0.012]
  distance: 0.63
  expect:
    balls:
      red: {next: 14}
puzzle:
  goal:
    balls:
      red: {next: 14}
  idea: spare_stroke
  obvious:
  - toward: [4.097, 0.939]
    distance: 8.24
  - call:
    - {hoop: 13}
    toward: [-2.471, 0.005]
    distance: 7.37
  level: medium
