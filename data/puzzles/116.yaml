format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: orchard
balls:
  red:
    at: [4.42, 0.02]
    next: far-peg
  black:
    at: [5.01, -0.28]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.948, -0.04]
  distance: 1.07
- call:
  - {hoop: 8}
  toward: [3.75, 0.009]
  distance: 2.15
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
  - toward: [4.935, 0.002]
    distance: 1.08
  - call:
    - {hoop: 8}
    toward: [3.75, 0.0]
    distance: 1.62
  - call:
    - {hoop: 9}
    toward: [2.533, 0.002]
    distance: 1.3
  - call:
    - {hoop: 10}
    toward: [1.304, -1.418]
    distance: 2.14
  level: hard
