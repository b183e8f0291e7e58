format: 3
name: Run hoop 9 this turn.
court: garden
balls:
  red:
    at: [1.76, -1.09]
    next: 9
  black:
    at: [2.54, -2.0]
    next: 12
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [2.528, -1.901]
  distance: 1.67
- croquet: free
  roll: stop
  send: [1.106, -1.587]
  toward: [1.79, 0.057]
  distance: 4.06
- call:
  - {hoop: 9}
  toward: [2.5, -0.011]
  distance: 1.11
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
    toward: [2.475, -1.924]
    distance: 1.7
  - croquet: free
    roll: 0.5593814955315138
    send: [1.933, 0.688]
    toward: [2.541, -0.725]
    distance: 4.99
  - call:
    - {hoop: 9}
    toward: [2.553, -0.082]
    distance: 1.37
  level: hard
