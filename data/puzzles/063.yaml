format: 3
name: Stake Black on its own peg this turn.
court: manor
balls:
  red:
    at: [2.68, 0.04]
    next: 9
  black:
    at: [3.73, -0.49]
    next: 13
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.63, -0.495]
  distance: 2.55
- call:
  - {stake: black}
  croquet: free
  roll: stop
  send: [5.687, -0.014]
  toward: [4.886, 0.399]
  distance: 3.45
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: send
  obvious:
    toward: [3.0, -0.0]
    distance: 0.82
  level: medium
