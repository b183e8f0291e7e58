format: 3
name: Run hoop 12 this turn.
court: garden
balls:
  red:
    at: [-0.83, 0.65]
    next: 12
  black:
    at: [-1.09, 1.32]
    next: 10
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 12}
  toward: [-1.105, 1.221]
  distance: 5.76
  expect:
    balls:
      red: {next: 13}
puzzle:
  goal:
    balls:
      red: {next: 13}
  idea: in_off
  obvious:
    call:
    - {hoop: 12}
    toward: [-1.196, 1.173]
    distance: 1.23
  level: medium
