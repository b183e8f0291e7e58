format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-3.36, -0.04]
    next: home-peg
  black:
    at: [-3.37, -0.86]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-3.316, -0.776]
  distance: 0.98
- croquet: free
  roll: half-roll
  send: [-3.771, -1.524]
  toward: [-5.134, -0.778]
  distance: 3.65
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-3.369, -0.76]
    distance: 1.32
  - croquet: free
    roll: 0.559381495531514
    send: [-3.697, -0.086]
    toward: [-4.017, 0.214]
    distance: 4.99
  level: medium
