format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.51, 0.34]
    next: far-peg
  black:
    at: [4.87, -0.28]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.935, 0.003]
  distance: 1.58
- call:
  - {hoop: 8}
  toward: [3.75, 0.003]
  distance: 2.48
  expect:
    balls:
      black: {status: in-hand}
      red: {next: 9}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: 9}
  idea: rebound
  obvious:
  - toward: [4.947, 0.037]
    distance: 1.1
  - call:
    - {hoop: 8}
    toward: [3.75, -0.0]
    distance: 1.66
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.25
  - call:
    - {hoop: 10}
    toward: [1.302, -1.162]
    distance: 1.97
  level: hard
