format: 3
name: Get your partner Yellow through the mousetrap (4) this turn.
court: orchard
balls:
  red:
    at: [-0.71, -0.28]
    next: 4
  black:
    at: [4.15, 2.1]
    next: 14
  yellow:
    at: [-0.24, -0.2]
    next: 4
  blue:
    at: [4.93, -0.49]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-0.318, -0.262]
  distance: 2.95
  expect:
    balls:
      yellow: {next: 5}
puzzle:
  goal:
    balls:
      yellow: {next: 5}
  idea: cut
  obvious:
    call:
    - {hoop: 4}
    toward: [-0.294, -0.116]
    distance: 1.26
  level: medium
