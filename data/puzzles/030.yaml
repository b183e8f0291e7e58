format: 3
name: Stake Black on its own peg this turn.
court: garden
balls:
  red:
    at: [4.22, 0.48]
    next: 7
  black:
    at: [4.79, 0.27]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.725, 0.346]
  distance: 4.94
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.696, 0.305]
    distance: 1.11
  level: easy
