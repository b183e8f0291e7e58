format: 3
name: Run hoop 13 this turn.
court: garden
balls:
  red:
    at: [-2.21, -2.15]
    next: 13
  black:
    at: [-3.31, -2.2]
    next: 6
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [-3.215, -2.232]
  distance: 1.42
- croquet: free
  roll: full-roll
  send: [-4.351, -0.473]
  toward: [-3.582, 0.111]
  distance: 4.51
- call:
  - {hoop: 13}
  toward: [-2.496, 0.02]
  distance: 1.55
  expect:
    balls:
      red: {next: 14}
puzzle:
  goal:
    balls:
      red: {next: 14}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [-3.21, -2.195]
    distance: 1.6
  - croquet: free
    roll: 0.5593814955315142
    send: [-0.927, -0.816]
    toward: [-2.377, -1.333]
    distance: 4.99
  - toward: [-2.521, -0.124]
    distance: 1.53
  level: hard
