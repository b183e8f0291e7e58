format: 3
name: Run hoop 3 and hit the far peg this turn.
court: yard
balls:
  red:
    at: [3.05, -0.53]
    next: 3
  black:
    at: [3.18, 0.5]
    next: 6
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.212, 0.405]
  distance: 1.11
- croquet: free
  roll: full-roll
  send: [3.196, 0.306]
  toward: [1.554, -0.257]
  distance: 1.18
- call:
  - {hoop: 3}
  toward: [1.8, -0.02]
  distance: 1.57
- toward: [2.955, -0.047]
  distance: 0.83
  expect:
    balls:
      red: {next: 4}
puzzle:
  goal:
    balls:
      red: {next: 4}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [3.167, 0.401]
    distance: 1.54
  - croquet: free
    roll: 0.57138517356037
    send: [0.222, 0.982]
    toward: [1.727, 0.66]
    distance: 5.02
  - toward: [1.799, -0.013]
    distance: 0.74
  level: hard
