format: 3
name: Send Black back to the start, hit the far peg and run hoop 4 this turn.
court: yard
balls:
  red:
    at: [2.63, 0.45]
    next: far-peg
  black:
    at: [2.94, -0.21]
    next: 6
turn: {ball: red}
strokes:
- toward: [2.935, -0.001]
  distance: 1.28
- call:
  - {hoop: 4}
  toward: [1.8, 0.004]
  distance: 1.8
  expect:
    balls:
      black: {status: in-hand}
      red: {next: 5}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: 5}
  idea: rebound
  obvious:
  - toward: [2.959, 0.05]
    distance: 1.08
  - call:
    - {hoop: 4}
    toward: [1.8, -0.0]
    distance: 1.63
  - call:
    - {hoop: 5}
    toward: [-0.0, 0.7]
    distance: 2.0
  - call:
    - {hoop: 6}
    toward: [-1.8, -0.0]
    distance: 2.16
  - call:
    - {roquet: black}
    toward: [2.84, -0.211]
    distance: 5.65
  - croquet: free
    roll: 0.5713851735603698
    send: [0.546, 1.161]
    toward: [1.804, 0.273]
    distance: 5.02
  level: medium
