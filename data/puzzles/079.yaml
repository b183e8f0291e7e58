format: 3
name: Get your partner Yellow through hoop 2 and run hoop 2 this turn.
court: garden
balls:
  red:
    at: [-3.4, 0.1]
    next: 2
  black:
    at: [-0.16, -0.75]
    next: 5
  yellow:
    at: [-2.91, -0.0]
    next: 2
  blue:
    at: [2.43, -1.85]
    next: 12
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-3.01, 0.002]
  distance: 1.76
- call:
  - {hoop: 2}
  toward: [-2.5, 0.02]
  distance: 1.42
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
  - call:
    - {drive: yellow}
    toward: [-3.01, -0.002]
    distance: 3.85
  - toward: [-2.494, -0.128]
    distance: 1.0
  level: medium
