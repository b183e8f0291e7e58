format: 3
name: Get your partner Yellow through hoop 12 and run hoop 12 this turn.
court: garden
balls:
  red:
    at: [-0.27, 1.16]
    next: 12
  black:
    at: [-4.73, 0.0]
    next: far-peg
  yellow:
    at: [-0.77, 1.25]
    next: 12
  blue:
    at: [-4.5, 1.58]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-0.67, 1.249]
  distance: 1.83
- call:
  - {hoop: 12}
  toward: [-1.25, 1.246]
  distance: 0.61
  expect:
    balls:
      yellow: {next: 13}
      red: {next: 13}
puzzle:
  goal:
    balls:
      yellow: {next: 13}
      red: {next: 13}
  idea: drive
  obvious:
    call:
    - {hoop: 12}
    toward: [-0.685, 1.198]
    distance: 1.48
  level: hard
