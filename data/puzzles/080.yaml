format: 3
name: Get your partner Yellow through hoop 3 this turn.
court: hillside
balls:
  red:
    at: [-2.09, -0.94]
    next: 3
  black:
    at: [2.94, -1.76]
    next: 13
  yellow:
    at: [-1.47, -1.32]
    next: 3
  blue:
    at: [2.96, 1.19]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-1.564, -1.349]
  distance: 5.03
  expect:
    balls:
      yellow: {next: 4}
puzzle:
  goal:
    balls:
      yellow: {next: 4}
  idea: cut
  obvious:
  - call:
    - {hoop: 3}
    toward: [-1.254, -1.248]
    distance: 1.4
  - toward: [-1.245, -1.266]
    distance: 1.08
  level: medium
