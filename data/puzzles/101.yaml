format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.59, -0.1]
    next: far-peg
  black:
    at: [5.23, -0.19]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.976, -0.06]
  distance: 0.79
- call:
  - {hoop: 8}
  toward: [3.75, 0.011]
  distance: 3.15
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
  - toward: [4.937, -0.015]
    distance: 0.92
  - call:
    - {hoop: 8}
    toward: [3.75, 0.0]
    distance: 1.65
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {hoop: 10}
    toward: [1.302, -1.163]
    distance: 1.95
  level: hard
