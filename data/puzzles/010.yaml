format: 3
name: Stake Black on its own peg this turn.
court: hillside
balls:
  red:
    at: [4.53, 0.51]
    next: 7
  black:
    at: [4.69, 0.12]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.6, 0.163]
  distance: 4.88
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.652, 0.212]
    distance: 0.92
  level: easy
