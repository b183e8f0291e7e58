format: 3
name: Stake Black on its own peg this turn.
court: orchard
balls:
  red:
    at: [4.09, 0.21]
    next: 7
  black:
    at: [4.68, 0.25]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.601, 0.311]
  distance: 2.69
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.58, 0.243]
    distance: 1.09
  level: medium
