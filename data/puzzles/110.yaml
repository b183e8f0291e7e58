format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.32, -0.58]
    next: far-peg
  black:
    at: [4.88, 0.29]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.935, -0.0]
  distance: 2.12
- call:
  - {hoop: 8}
  toward: [3.75, -0.006]
  distance: 1.95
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
  - toward: [4.951, -0.042]
    distance: 1.39
  - call:
    - {hoop: 8}
    toward: [3.75, 0.0]
    distance: 1.67
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {hoop: 10}
    toward: [1.303, -1.164]
    distance: 1.94
  level: hard
