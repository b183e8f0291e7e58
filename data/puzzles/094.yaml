format: 3
name: Get your partner Yellow through hoop 2 and run hoop 2 this turn.
court: hillside
balls:
  red:
    at: [-3.27, -0.21]
    next: 2
  black:
    at: [-1.05, 2.0]
    next: 10
  yellow:
    at: [-2.89, -0.05]
    next: 2
  blue:
    at: [0.95, -0.7]
    next: 12
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-2.989, -0.071]
  distance: 1.59
- call:
  - {hoop: 2}
  toward: [-2.517, 0.033]
  distance: 0.44
  expect:
    balls:
      yellow: {next: 3}
      red: {next: 3}
puzzle:
  goal:
    balls:
      yellow: {next: 3}
      red: {next: 3}
  idea: drive
  obvious:
    call:
    - {hoop: 2}
    toward: [-2.953, -0.124]
    distance: 1.3
  level: hard
