format: 3
name: Run hoop 2 this turn.
court: yard
balls:
  red:
    at: [1.59, -0.41]
    next: 2
  black:
    at: [0.94, 0.9]
    next: 5
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [1.017, 0.837]
  distance: 1.74
- croquet: free
  roll: half-roll
  send: [-0.004, 1.633]
  toward: [-1.372, 0.43]
  distance: 3.3
- call:
  - {hoop: 2}
  toward: [0.0, -0.691]
  distance: 1.12
  expect:
    balls:
      red: {next: 3}
puzzle:
  goal:
    balls:
      red: {next: 3}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [0.984, 0.81]
    distance: 1.96
  - croquet: free
    roll: 0.5713851735603693
    send: [0.169, -1.781]
    toward: [0.286, -0.246]
    distance: 5.02
  - call:
    - {hoop: 2}
    toward: [-0.019, -0.569]
    distance: 1.16
  level: hard
