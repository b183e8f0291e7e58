format: 3
name: Run hoop 9 this turn.
court: manor
balls:
  red:
    at: [2.23, 1.2]
    next: 9
  black:
    at: [1.15, 1.09]
    next: 13
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [1.224, 1.158]
  distance: 1.18
- croquet: free
  roll: half-roll
  send: [0.8, -0.033]
  toward: [2.554, -0.957]
  distance: 3.49
- call:
  - {hoop: 9}
  toward: [3.0, -0.011]
  distance: 0.96
  expect:
    balls:
      red: {next: 10}
puzzle:
  goal:
    balls:
      red: {next: 10}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [1.249, 1.1]
    distance: 1.59
  - croquet: free
    roll: 0.5177186918208497
    send: [2.96, -1.111]
    toward: [2.068, 0.143]
    distance: 4.86
  - toward: [3.0, -0.0]
    distance: 1.38
  level: hard
