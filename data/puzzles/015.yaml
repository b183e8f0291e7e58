format: 3
name: Stake Black on its own peg this turn.
court: yard
balls:
  red:
    at: [2.24, -0.13]
    next: 3
  black:
    at: [2.59, 0.08]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [2.491, 0.095]
  distance: 4.31
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [2.504, 0.029]
    distance: 0.91
  level: easy
