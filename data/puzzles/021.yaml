format: 3
name: Run hoop 6 this turn.
court: garden
balls:
  red:
    at: [2.11, 0.61]
    next: 6
  black:
    at: [2.27, 0.08]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 6}
  toward: [2.31, 0.172]
  distance: 1.25
  expect:
    balls:
      red: {next: 7}
puzzle:
  goal:
    balls:
      red: {next: 7}
  idea: in_off
  obvious:
    call:
    - {hoop: 6}
    toward: [2.447, 0.083]
    distance: 1.22
  level: easy
