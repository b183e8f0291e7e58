format: 3
name: Stake Black on its own peg this turn.
court: garden
balls:
  red:
    at: [4.17, -0.05]
    next: 7
  black:
    at: [4.7, 0.1]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {stake: black}
  toward: [4.605, 0.13]
  distance: 4.15
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: cut
  obvious:
    toward: [4.604, 0.073]
    distance: 1.05
  level: easy
