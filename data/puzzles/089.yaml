format: 3
name: Get your partner Yellow through hoop 3 and run hoop 3 this turn.
court: orchard
balls:
  red:
    at: [-2.04, -1.7]
    next: 3
  black:
    at: [-3.87, 1.53]
    next: 9
  yellow:
    at: [-1.57, -1.53]
    next: 3
  blue:
    at: [4.21, -0.12]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-1.672, -1.54]
  distance: 1.12
- call:
  - {hoop: 3}
  toward: [-1.201, -1.495]
  distance: 0.39
  expect:
    balls:
      yellow: {next: 4}
      red: {next: 4}
puzzle:
  goal:
    balls:
      yellow: {next: 4}
      red: {next: 4}
  idea: drive
  obvious:
    call:
    - {hoop: 3}
    toward: [-1.636, -1.598]
    distance: 1.31
  level: hard
