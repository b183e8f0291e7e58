format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.88, -0.47]
    next: far-peg
  black:
    at: [4.85, 0.18]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.942, -0.029]
  distance: 1.18
- call:
  - {hoop: 8}
  toward: [3.75, -0.004]
  distance: 2.07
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
  - toward: [4.984, -0.063]
    distance: 0.99
  - call:
    - {hoop: 8}
    toward: [3.75, 0.0]
    distance: 1.73
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {hoop: 10}
    toward: [1.303, -1.164]
    distance: 1.93
  level: hard
