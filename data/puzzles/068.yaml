format: 3
name: Stake Black on its own peg this turn.
court: garden
balls:
  red:
    at: [4.77, 1.28]
    next: 7
  black:
    at: [4.75, 0.47]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.701, 0.557]
  distance: 2.93
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.752, 0.57]
    distance: 1.31
  level: medium
