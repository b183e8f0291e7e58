format: 3
name: Stake Black on its own peg this turn.
court: manor
balls:
  red:
    at: [3.96, 0.87]
    next: 7
  black:
    at: [4.5, -0.16]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [4.415, -0.108]
  distance: 1.49
- call:
  - {stake: black}
  croquet: free
  roll: stop
  send: [5.685, 0.005]
  toward: [4.881, -0.096]
  distance: 2.21
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: send
  obvious:
    call:
    - {hoop: 7}
    toward: [4.447, -0.059]
    distance: 1.66
  level: easy
