format: 3
name: Stake Black on its own peg this turn.
court: hillside
balls:
  red:
    at: [3.13, -0.38]
    next: 6
  black:
    at: [3.8, 0.16]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.694, 0.151]
  distance: 2.01
- call:
  - {stake: black}
  croquet: free
  roll: half-roll
  send: [4.947, 0.084]
  toward: [4.372, 0.149]
  distance: 1.34
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: send
  obvious:
    toward: [2.563, -0.038]
    distance: 1.24
  level: medium
