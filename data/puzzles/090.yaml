format: 3
name: Win the game this turn.
court: yard
balls:
  red:
    at: [0.05, 0.14]
    next: home-peg
  black:
    at: [0.21, 1.04]
    next: 2
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [0.125, 0.987]
  distance: 1.03
- croquet: foot
  send: [0.254, 1.352]
  distance: 0.3
- toward: [-2.938, 0.018]
  distance: 5.02
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [0.192, 0.942]
    distance: 1.41
  - croquet: free
    roll: 0.5713851735603699
    send: [-1.618, -1.028]
    toward: [-0.834, 0.297]
    distance: 5.02
  level: hard
