format: 3
name: Stake Black on its own peg this turn.
court: garden
balls:
  red:
    at: [3.93, 0.27]
    next: 7
  black:
    at: [4.65, -0.11]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.553, -0.135]
  distance: 5.04
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.562, -0.063]
    distance: 1.31
  level: medium
