format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [-4.41, 0.01]
    next: 1
  black:
    at: [3.28, 0.96]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {hoop: 1}
  - {hoop: 2}
  toward: [-3.75, 0.013]
  distance: 2.65
- toward: [-1.902, -1.486]
  distance: 1.52
- call:
  - {hoop: 3}
  toward: [-1.25, -1.243]
  distance: 2.3
  expect:
    balls:
      red: {next: 4}
puzzle:
  goal:
    balls:
      red: {next: 4}
  idea: double
  obvious:
  - call:
    - {hoop: 1}
    toward: [-3.75, -0.0]
    distance: 1.16
  - call:
    - {hoop: 2}
    toward: [-2.5, 0.0]
    distance: 1.25
  - call:
    - {hoop: 3}
    toward: [-1.302, -1.163]
    distance: 1.96
  level: hard
