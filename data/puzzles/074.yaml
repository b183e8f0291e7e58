format: 3
name: Get your partner Yellow through hoop 6 and run hoop 6 this turn.
court: garden
balls:
  red:
    at: [1.58, 0.31]
    next: 6
  black:
    at: [-2.92, 0.56]
    next: 6
  yellow:
    at: [2.03, 0.11]
    next: 6
  blue:
    at: [-4.77, -1.12]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [1.933, 0.133]
  distance: 1.93
- call:
  - {hoop: 6}
  toward: [2.5, 0.015]
  distance: 0.56
  expect:
    balls:
      yellow: {next: 7}
      red: {next: 7}
puzzle:
  goal:
    balls:
      yellow: {next: 7}
      red: {next: 7}
  idea: drive
  obvious:
    call:
    - {hoop: 6}
    toward: [1.96, 0.182]
    distance: 1.47
  level: medium
