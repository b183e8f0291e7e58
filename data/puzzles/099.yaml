format: 3
name: Run hoop 6 this turn.
court: garden
balls:
  red:
    at: [2.53, -1.53]
    next: 6
  black:
    at: [3.76, -1.34]
    next: 14
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [3.705, -1.424]
  distance: 2.46
- croquet: free
  roll: full-roll
  send: [3.467, 0.975]
  toward: [2.957, 0.654]
  distance: 4.65
- call:
  - {hoop: 6}
  toward: [2.487, 0.022]
  distance: 0.9
  expect:
    balls:
      red: {next: 7}
puzzle:
  goal:
    balls:
      red: {next: 7}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [3.661, -1.355]
    distance: 1.74
  - croquet: free
    roll: 0.5593814955315143
    send: [1.048, -0.966]
    toward: [2.586, -0.919]
    distance: 4.99
  - toward: [2.548, -0.099]
    distance: 1.07
  level: hard
