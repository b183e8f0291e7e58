format: 3
name: Run hoop 9 this turn.
court: orchard
balls:
  red:
    at: [4.01, 0.03]
    next: 9
  black:
    at: [0.7, 1.74]
    next: 10
turn: {ball: red}
strokes:
- call:
  - {hoop: 9}
  toward: [3.75, 0.011]
  distance: 1.91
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
    toward: [3.76, 0.025]
    distance: 2.01
  level: medium
