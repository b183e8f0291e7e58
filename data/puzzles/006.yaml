format: 3
name: Run hoop 6 this turn.
court: garden
balls:
  red:
    at: [1.85, -0.84]
    next: 6
  black:
    at: [2.27, -0.04]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 6}
  toward: [2.288, -0.138]
  distance: 3.05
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
    toward: [2.446, -0.07]
    distance: 1.56
  level: easy
