format: 3
name: Send Black back to the start, hit the far peg and run hoop 8 this turn.
court: hillside
balls:
  red:
    at: [4.73, -0.69]
    next: far-peg
  black:
    at: [5.22, -0.19]
    next: 14
turn: {ball: red}
strokes:
- toward: [4.993, -0.062]
  distance: 2.06
- call:
  - {hoop: 8}
  toward: [3.758, 0.056]
  distance: 2.74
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
  - toward: [4.977, -0.059]
    distance: 1.24
  - toward: [5.284, -0.212]
    distance: 0.68
  level: hard
