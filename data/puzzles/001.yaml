format: 3
name: Run hoop 3 this turn.
court: hillside
balls:
  red:
    at: [-1.64, -1.75]
    next: 3
  black:
    at: [-1.47, -1.29]
    next: 5
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 3}
  toward: [-1.44, -1.384]
  distance: 1.6
  expect:
    balls:
      red: {next: 4}
puzzle:
  goal:
    balls:
      red: {next: 4}
  idea: in_off
  obvious:
    call:
    - {hoop: 3}
    toward: [-1.309, -1.326]
    distance: 1.13
  level: easy
