format: 3
name: Run hoop 13 this turn.
court: garden
balls:
  red:
    at: [-1.93, -1.2]
    next: 13
  black:
    at: [-1.04, -1.14]
    next: 5
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [-1.128, -1.092]
  distance: 1.27
- croquet: free
  roll: full-roll
  send: [-0.252, -0.179]
  toward: [-0.857, 0.504]
  distance: 3.22
- call:
  - {hoop: 13}
  toward: [-2.487, -0.021]
  distance: 0.68
  expect:
    balls:
      red: {next: 14}
puzzle:
  goal:
    balls:
      red: {next: 14}
  idea: croquet_position
  obvious:
    call:
    - {hoop: 13}
    toward: [-2.453, -0.1]
    distance: 1.83
  level: hard
