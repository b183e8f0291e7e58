format: 3
name: Win the game this turn.
court: manor
balls:
  red:
    at: [-3.79, 0.06]
    next: home-peg
  black:
    at: [-4.67, -0.32]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-4.571, -0.332]
  distance: 1.38
- croquet: free
  roll: full-roll
  send: [-6.5, -0.834]
  toward: [-5.717, -0.379]
  distance: 6.89
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-4.578, -0.28]
    distance: 1.46
  - croquet: free
    roll: 0.6485682723224556
    send: [-4.993, 0.574]
    toward: [-5.02, 0.058]
    distance: 1.76
  level: medium
