format: 3
name: Run hoop 5 this turn.
court: garden
balls:
  red:
    at: [0.91, 1.62]
    next: 5
  black:
    at: [-1.61, -0.07]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {hoop: 5}
  toward: [1.242, 1.229]
  distance: 2.18
  expect:
    balls:
      red: {next: 6}
puzzle:
  goal:
    balls:
      red: {next: 6}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 5}
    toward: [1.199, 1.305]
    distance: 1.0
  level: easy
