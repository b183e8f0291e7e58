format: 3
name: Run hoop 6 this turn.
court: garden
balls:
  red:
    at: [2.25, -0.27]
    next: 6
  black:
    at: [-1.08, 0.09]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {hoop: 6}
  toward: [2.496, 0.02]
  distance: 0.91
  expect:
    balls:
      red: {next: 7}
puzzle:
  goal:
    balls:
      red: {next: 7}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 6}
    toward: [2.45, -0.054]
    distance: 0.87
  level: easy
