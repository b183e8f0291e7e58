format: 3
name: Run hoop 5 this turn.
court: hillside
balls:
  red:
    at: [0.29, -0.72]
    next: 5
  black:
    at: [0.66, -1.95]
    next: 12
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [0.684, -1.845]
  distance: 1.43
- croquet: free
  roll: full-roll
  send: [2.249, -1.759]
  toward: [2.659, 0.377]
  distance: 5.07
- call:
  - {hoop: 5}
  toward: [1.248, 1.264]
  distance: 2.26
  expect:
    balls:
      red: {next: 6}
puzzle:
  goal:
    balls:
      red: {next: 6}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [0.631, -1.855]
    distance: 1.78
  - croquet: free
    roll: 0.5901072707671691
    send: [-0.5, 0.372]
    toward: [0.344, -0.91]
    distance: 5.63
  - call:
    - {hoop: 5}
    toward: [1.22, 1.128]
    distance: 2.64
  level: hard
