format: 3
name: Run hoop 2 this turn.
court: orchard
balls:
  red:
    at: [-3.99, 0.15]
    next: 2
  black:
    at: [0.7, -0.34]
    next: 11
turn: {ball: red}
strokes:
- call:
  - {hoop: 2}
  toward: [-2.496, 0.067]
  distance: 2.18
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: slope
  obvious:
    call:
    - {hoop: 2}
    toward: [-3.741, 0.125]
    distance: 2.0
  level: easy
