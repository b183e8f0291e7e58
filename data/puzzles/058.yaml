format: 3
name: Run the mousetrap (11) this turn.
court: garden
balls:
  red:
    at: [-0.33, -1.72]
    next: 11
  black:
    at: [-2.76, 0.7]
    next: 6
turn: {ball: red, strokes: 2}
strokes:
- toward: [0.491, -0.532]
  distance: 1.44
- call:
  - {hoop: 11}
  toward: [0.055, -0.05]
  distance: 1.88
  expect:
    balls:
      red: {next: 12}
puzzle:
  goal:
    balls:
      red: {next: 12}
  idea: spare_stroke
  obvious:
  - call:
    - {hoop: 11}
    toward: [-0.029, -0.15]
    distance: 2.25
  - toward: [0.045, 0.033]
    distance: 0.69
  level: medium
