format: 3
name: Run hoop 9 this turn.
court: garden
balls:
  red:
    at: [0.78, -1.17]
    next: 9
  black:
    at: [0.93, -2.36]
    next: 12
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [0.886, -2.27]
  distance: 1.21
- croquet: free
  roll: stop
  send: [-0.408, -1.086]
  toward: [1.18, 0.696]
  distance: 5.09
- call:
  - {hoop: 9}
  toward: [2.5, -0.002]
  distance: 0.92
  expect:
    balls:
      red: {next: 10}
puzzle:
  goal:
    balls:
      red: {next: 10}
  idea: croquet_position
  obvious:
    toward: [2.5, 0.0]
    distance: 2.58
  level: hard
