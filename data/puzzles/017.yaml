format: 3
name: Run hoop 10 this turn.
court: garden
balls:
  red:
    at: [1.79, -0.69]
    next: 10
  black:
    at: [-2.39, 0.27]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {hoop: 10}
  toward: [1.255, -1.27]
  distance: 4.68
  expect:
    balls:
      red: {next: 11}
puzzle:
  goal:
    balls:
      red: {next: 11}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 10}
    toward: [1.299, -1.2]
    distance: 1.28
  level: easy
