format: 3
name: Get your partner Yellow through hoop 6 and run hoop 6 this turn.
court: yard
balls:
  red:
    at: [-0.85, 0.08]
    next: 6
  black:
    at: [2.29, -0.66]
    next: 6
  yellow:
    at: [-1.31, 0.0]
    next: 6
  blue:
    at: [3.14, 1.23]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-1.21, 0.001]
  distance: 1.85
- call:
  - {hoop: 6}
  toward: [-1.8, 0.008]
  distance: 1.9
  expect:
    balls:
      yellow: {next: home-peg}
      red: {next: home-peg}
puzzle:
  goal:
    balls:
      yellow: {next: home-peg}
      red: {next: home-peg}
  idea: drive
  obvious:
    call:
    - {hoop: 6}
    toward: [-1.223, 0.049]
    distance: 1.45
  level: medium
