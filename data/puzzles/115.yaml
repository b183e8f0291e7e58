format: 3
name: Run hoop 14 this turn.
court: orchard
balls:
  red:
    at: [-4.32, -0.7]
    next: 14
  black:
    at: [-5.2, 0.17]
    next: far-peg
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [-5.197, 0.07]
  distance: 1.27
- croquet: free
  roll: full-roll
  send: [-5.209, 0.443]
  toward: [-3.454, 0.805]
  distance: 1.35
- call:
  - {hoop: 14}
  toward: [-3.752, 0.008]
  distance: 1.19
  expect:
    balls:
      red: {next: home-peg}
puzzle:
  goal:
    balls:
      red: {next: home-peg}
  idea: croquet_position
  obvious:
    toward: [-3.803, -0.065]
    distance: 1.4
  level: hard
