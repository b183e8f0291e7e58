format: 3
name: Run hoop 9 this turn.
court: orchard
balls:
  red:
    at: [4.38, -0.19]
    next: 9
  black:
    at: [-3.27, -2.06]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {hoop: 9}
  toward: [2.495, -0.068]
  distance: 2.52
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
    toward: [3.761, -0.127]
    distance: 2.39
  level: medium
