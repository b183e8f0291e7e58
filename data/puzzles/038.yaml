format: 3
name: Run the mousetrap (4) this turn.
court: garden
balls:
  red:
    at: [-0.43, -0.18]
    next: 4
  black:
    at: [2.39, 1.0]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {hoop: 4}
  toward: [-0.04, -0.068]
  distance: 1.2
  expect:
    balls:
      red: {next: 5}
puzzle:
  goal:
    balls:
      red: {next: 5}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 4}
    toward: [-0.122, -0.051]
    distance: 0.97
  level: easy
