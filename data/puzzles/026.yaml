format: 3
name: Run hoop 9 this turn.
court: hillside
balls:
  red:
    at: [3.26, -0.8]
    next: 9
  black:
    at: [2.88, -0.1]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 9}
  toward: [2.879, -0.197]
  distance: 3.32
  expect:
    balls:
      red: {next: 10}
puzzle:
  goal:
    balls:
      red: {next: 10}
  idea: in_off
  obvious:
    call:
    - {hoop: 9}
    toward: [2.572, -0.076]
    distance: 1.6
  level: easy
