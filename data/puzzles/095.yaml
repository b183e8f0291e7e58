format: 3
name: Win the game this turn.
court: orchard
balls:
  red:
    at: [-3.04, -0.09]
    next: home-peg
  black:
    at: [-2.97, 1.14]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-2.953, 1.048]
  distance: 1.68
- croquet: foot
  send: [-2.715, 1.388]
  distance: 0.3
- toward: [-4.914, -0.006]
  distance: 3.2
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-2.976, 1.041]
    distance: 1.73
  - croquet: free
    roll: 0.6499280487085803
    send: [-3.886, -1.372]
    toward: [-3.597, 0.127]
    distance: 5.18
  level: hard
