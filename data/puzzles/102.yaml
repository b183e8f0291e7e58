format: 3
name: Run hoop 12 this turn.
court: hillside
balls:
  red:
    at: [-1.02, 0.19]
    next: 12
  black:
    at: [-1.91, 0.82]
    next: 9
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [-1.814, 0.782]
  distance: 1.63
- croquet: free
  roll: full-roll
  send: [-2.095, 1.56]
  toward: [-1.296, 2.021]
  distance: 2.16
- call:
  - {hoop: 12}
  toward: [-1.244, 1.275]
  distance: 1.12
  expect:
    balls:
      red: {next: 13}
puzzle:
  goal:
    balls:
      red: {next: 13}
  idea: croquet_position
  obvious:
  - call:
    - {roquet: black}
    toward: [-1.831, 0.764]
    distance: 1.59
  - croquet: free
    roll: 0.6129660836795932
    send: [0.761, 0.544]
    toward: [-1.278, 0.961]
    distance: 4.65
  - toward: [-1.136, 1.336]
    distance: 0.61
  level: hard
