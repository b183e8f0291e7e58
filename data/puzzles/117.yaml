format: 3
name: Run three hoops this turn.
court: hillside
balls:
  red:
    at: [4.36, -0.01]
    next: 8
    dead: true
  black:
    at: [-4.31, 0.89]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, 0.018]
  distance: 2.95
- toward: [1.736, -1.2]
  distance: 0.94
- call:
  - {hoop: 10}
  toward: [1.249, -1.257]
  distance: 0.93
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
    toward: [3.771, -0.0]
    distance: 1.11
  - call:
    - {hoop: 9}
    toward: [2.523, 0.003]
    distance: 1.34
  - call:
    - {hoop: 10}
    toward: [1.246, -1.256]
    distance: 2.2
  level: hard
