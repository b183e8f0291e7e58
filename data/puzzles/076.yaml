format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-3.09, -0.05]
    next: home-peg
  black:
    at: [-3.37, 0.75]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-3.283, 0.701]
  distance: 1.16
- croquet: free
  send: [-3.283, 0.468]
  toward: [-4.572, -0.411]
  distance: 2.52
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-3.337, 0.656]
    distance: 1.35
  - croquet: free
    roll: 0.5662485883543968
    send: [-3.746, 0.128]
    toward: [-4.069, -0.22]
    distance: 4.6
  level: medium
