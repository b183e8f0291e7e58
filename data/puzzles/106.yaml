format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.13, 0.22]
    next: far-peg
  black:
    at: [5.14, 0.23]
    next: 13
turn: {ball: red}
strokes:
- toward: [4.965, 0.055]
  distance: 1.57
- call:
  - {hoop: 8}
  toward: [3.75, 0.004]
  distance: 1.99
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
  - toward: [4.937, 0.016]
    distance: 1.4
  - call:
    - {hoop: 8}
    toward: [3.75, -0.0]
    distance: 1.65
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.25
  - call:
    - {hoop: 10}
    toward: [1.302, -1.162]
    distance: 1.96
  level: hard
