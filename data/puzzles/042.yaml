format: 3
name: Stake Black on its own peg this turn.
court: manor
balls:
  red:
    at: [2.94, -0.5]
    next: 6
  black:
    at: [4.06, -0.14]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.962, -0.122]
  distance: 4.07
- call:
  - {stake: black}
  croquet: free
  roll: stop
  send: [5.697, -0.038]
  toward: [5.552, -0.247]
  distance: 2.88
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: rush
  obvious:
  - call:
    - {roquet: black}
    toward: [3.965, -0.171]
    distance: 1.68
  - croquet: free
    send: [4.555, -0.05]
    toward: [4.456, -0.055]
    distance: 1.89
  - toward: [3.0, 0.0]
    distance: 1.95
  level: medium
