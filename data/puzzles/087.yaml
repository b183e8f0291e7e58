format: 3
name: Stake Black on its own peg this turn.
court: hillside
balls:
  red:
    at: [2.11, 0.66]
    next: 5
  black:
    at: [2.52, -0.17]
    next: 13
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [2.441, -0.121]
  distance: 1.99
- call:
  - {stake: black}
  croquet: free
  send: [4.931, 0.037]
  toward: [3.715, -0.064]
  distance: 5.44
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: send
  obvious:
    toward: [1.32, 1.202]
    distance: 1.54
  level: hard
