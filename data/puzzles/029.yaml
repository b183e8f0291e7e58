format: 3
name: Run hoop 10 this turn.
court: garden
balls:
  red:
    at: [0.62, -1.92]
    next: 10
  black:
    at: [-2.47, 0.12]
    next: 9
turn: {ball: red, strokes: 2}
strokes:
- toward: [1.272, -1.373]
  distance: 1.25
- call:
  - {hoop: 10}
  toward: [1.25, -1.252]
  distance: 0.74
  expect:
    balls:
      red: {next: 11}
puzzle:
  goal:
    balls:
      red: {next: 11}
  idea: spare_stroke
  obvious:
  - toward: [-2.387, 0.065]
    distance: 4.2
  - toward: [-2.345, 0.104]
    distance: 4.59
  level: easy
