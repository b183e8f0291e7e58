format: 3
name: Run the mousetrap (11) this turn.
court: garden
balls:
  red:
    at: [0.19, -0.78]
    next: 11
  black:
    at: [0.24, -0.15]
    next: 11
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 11}
  toward: [0.176, -0.227]
  distance: 3.24
  expect:
    balls:
      red: {next: 12}
puzzle:
  goal:
    balls:
      red: {next: 12}
  idea: in_off
  obvious:
    call:
    - {hoop: 11}
    toward: [0.035, -0.145]
    distance: 1.3
  level: easy
