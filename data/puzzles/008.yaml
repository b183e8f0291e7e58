format: 3
name: Run hoop 9 this turn.
court: hillside
balls:
  red:
    at: [3.77, 0.13]
    next: 9
  black:
    at: [-1.28, -0.75]
    next: 5
turn: {ball: red}
strokes:
- call:
  - {hoop: 9}
  toward: [2.495, 0.055]
  distance: 1.83
  expect:
    balls:
      red: {next: 10}
puzzle:
  goal:
    balls:
      red: {next: 10}
  idea: slope
  obvious:
    call:
    - {hoop: 9}
    toward: [3.521, 0.105]
    distance: 1.78
  level: easy
