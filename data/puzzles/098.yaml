format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [-4.01, 0.01]
    next: 1
  black:
    at: [3.17, 0.21]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {hoop: 1}
  - {hoop: 2}
  toward: [-3.75, 0.012]
  distance: 1.92
- toward: [-1.718, -1.11]
  distance: 1.09
- call:
  - {hoop: 3}
  toward: [-1.251, -1.27]
  distance: 0.99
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
    distance: 0.76
  - call:
    - {hoop: 2}
    toward: [-2.5, 0.0]
    distance: 1.25
  - call:
    - {hoop: 3}
    toward: [-1.302, -1.162]
    distance: 1.97
  level: hard
