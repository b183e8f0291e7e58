format: 3
name: Run three hoops this turn.
court: orchard
balls:
  red:
    at: [4.09, 0.0]
    next: 8
    dead: true
  black:
    at: [-3.06, 1.69]
    next: 10
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, -0.012]
  distance: 2.48
- toward: [1.744, -1.606]
  distance: 1.65
- call:
  - {hoop: 10}
  toward: [1.25, -1.509]
  distance: 1.24
  expect:
    balls:
      red: {next: 11}
puzzle:
  goal:
    balls:
      red: {next: 11}
  idea: double
  obvious:
  - call:
    - {hoop: 8}
    toward: [3.75, 0.0]
    distance: 0.84
  - call:
    - {hoop: 9}
    toward: [2.533, 0.002]
    distance: 1.3
  - call:
    - {hoop: 10}
    toward: [1.304, -1.418]
    distance: 2.14
  level: hard
