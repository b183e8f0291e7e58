format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-2.63, -0.12]
    next: home-peg
  black:
    at: [-2.48, 0.83]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-2.547, 0.755]
  distance: 1.17
- croquet: foot
  send: [-2.265, 1.087]
  distance: 0.13
- toward: [-4.935, 0.003]
  distance: 4.54
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-2.496, 0.731]
    distance: 1.46
  - croquet: free
    roll: 0.5593814955315136
    send: [-4.19, -1.336]
    toward: [-3.476, 0.028]
    distance: 4.99
  level: hard
