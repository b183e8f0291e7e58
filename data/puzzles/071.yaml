format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-2.22, -0.12]
    next: home-peg
  black:
    at: [-2.36, 0.82]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-2.313, 0.732]
  distance: 1.26
- croquet: foot
  send: [-2.054, 1.073]
  distance: 0.4
- toward: [-4.935, 0.005]
  distance: 5.53
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-2.345, 0.721]
    distance: 1.45
  - croquet: free
    roll: 0.5593814955315144
    send: [-4.181, -1.325]
    toward: [-3.451, 0.03]
    distance: 4.99
  level: medium
