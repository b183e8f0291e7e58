format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: manor
balls:
  red:
    at: [5.38, 0.45]
    next: far-peg
  black:
    at: [5.67, -0.19]
    next: 14
turn: {ball: red}
strokes:
- toward: [5.687, 0.014]
  distance: 1.3
- call:
  - {hoop: 8}
  toward: [4.5, 0.005]
  distance: 2.45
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
  - toward: [5.709, 0.05]
    distance: 1.08
  - call:
    - {hoop: 8}
    toward: [4.5, -0.0]
    distance: 1.69
  - call:
    - {hoop: 9}
    toward: [3.0, 0.0]
    distance: 1.5
  - call:
    - {hoop: 10}
    toward: [1.553, -1.42]
    distance: 2.32
  level: hard
