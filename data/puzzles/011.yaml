format: 3
name: Run the mousetrap (11) this turn.
court: garden
balls:
  red:
    at: [-0.09, -0.78]
    next: 11
  black:
    at: [0.19, -0.12]
    next: 11
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 11}
  toward: [0.107, -0.175]
  distance: 4.92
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
    toward: [-0.018, -0.156]
    distance: 1.29
  level: easy
