format: 3
name: Run hoop 3 this turn.
court: garden
balls:
  red:
    at: [-1.57, -1.6]
    next: 3
  black:
    at: [-4.94, -1.85]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {hoop: 3}
  toward: [-1.253, -1.23]
  distance: 3.16
  expect:
    balls:
      red: {next: 4}
puzzle:
  goal:
    balls:
      red: {next: 4}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 3}
    toward: [-1.301, -1.305]
    distance: 0.97
  level: easy
