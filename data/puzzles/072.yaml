format: 3
name: Run hoop 9 this turn.
court: garden
balls:
  red:
    at: [3.09, 1.47]
    next: 9
  black:
    at: [2.36, 2.12]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [2.449, 2.074]
  distance: 1.11
- croquet: free
  roll: full-roll
  send: [0.991, 1.494]
  toward: [1.156, 0.17]
  distance: 3.95
- call:
  - {hoop: 9}
  toward: [2.5, 0.012]
  distance: 1.06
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
    toward: [2.435, 2.054]
    distance: 1.48
  - croquet: free
    roll: 0.5593814955315145
    send: [2.015, -0.695]
    toward: [2.303, 0.816]
    distance: 4.99
  - call:
    - {hoop: 9}
    toward: [2.529, 0.119]
    distance: 1.44
  level: medium
