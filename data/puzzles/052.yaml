format: 3
name: Run hoop 7 this turn.
court: hillside
balls:
  red:
    at: [1.86, -0.05]
    next: 7
  black:
    at: [-3.35, -1.27]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {hoop: 7}
  toward: [2.5, 0.002]
  distance: 2.5
  expect:
    balls:
      red: {next: far-peg}
puzzle:
  goal:
    balls:
      red: {next: far-peg}
  idea: slope
  obvious:
    call:
    - {hoop: 7}
    toward: [2.458, -0.034]
    distance: 2.39
  level: medium
