format: 3
name: Stake Black on its own peg this turn.
court: garden
balls:
  red:
    at: [4.89, -0.9]
    next: 7
  black:
    at: [4.84, -0.47]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.809, -0.565]
  distance: 3.16
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.852, -0.569]
    distance: 0.93
  level: easy
