format: 3
name: Stake Black on its own peg this turn.
court: manor
balls:
  red:
    at: [5.5, 1.17]
    next: 7
  black:
    at: [5.8, 0.6]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [5.805, 0.7]
  distance: 4.63
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [5.753, 0.688]
    distance: 1.14
  level: medium
