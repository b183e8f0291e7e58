format: 3
name: Stake Black on its own peg this turn.
court: hillside
balls:
  red:
    at: [2.7, -1.03]
    next: 6
  black:
    at: [3.55, -0.19]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.445, -0.205]
  distance: 3.39
- call:
  - {stake: black}
  croquet: free
  roll: stop
  send: [4.932, 0.025]
  toward: [4.528, -0.054]
  distance: 2.76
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
    toward: [3.483, -0.257]
    distance: 1.7
  - croquet: free
    send: [3.856, -0.03]
    toward: [3.758, -0.05]
    distance: 1.89
  - toward: [2.559, -0.007]
    distance: 1.74
  level: medium
