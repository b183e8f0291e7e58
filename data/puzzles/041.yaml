format: 3
name: Run hoop 2 this turn.
court: yard
balls:
  red:
    at: [-0.4, -0.15]
    next: 2
  black:
    at: [-0.22, -0.63]
    next: 5
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 2}
  toward: [-0.166, -0.546]
  distance: 1.16
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: in_off
  obvious:
    call:
    - {hoop: 2}
    toward: [-0.054, -0.626]
    distance: 1.18
  level: medium
