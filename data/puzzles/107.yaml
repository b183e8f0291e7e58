format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-2.75, 0.32]
    next: home-peg
  black:
    at: [1.02, -1.89]
    next: 12
  yellow:
    at: [-4.08, -0.04]
    next: home-peg
  blue:
    at: [2.37, -1.42]
    next: 12
turn: {ball: red}
strokes:
- call:
  - {roquet: yellow}
  toward: [-3.75, -0.004]
  distance: 2.32
- croquet: free
  roll: stop
  send: [-4.938, -0.021]
  toward: [-4.933, -0.014]
  distance: 5.51
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
    toward: [-4.936, 0.009]
    distance: 2.77
  level: hard
