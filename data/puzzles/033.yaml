format: 3
name: Run hoop 13 this turn.
court: garden
balls:
  red:
    at: [-2.02, -0.51]
    next: 13
  black:
    at: [2.99, -1.55]
    next: 12
turn: {ball: red}
strokes:
- call:
  - {hoop: 13}
  toward: [-2.488, 0.021]
  distance: 1.71
  expect:
    balls:
      red: {next: 14}
puzzle:
  goal:
    balls:
      red: {next: 14}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 13}
    toward: [-2.45, -0.053]
    distance: 1.2
  level: easy
