format: 3
name: Win the game this turn.
court: orchard
balls:
  red:
    at: [-3.1, 0.07]
    next: home-peg
  black:
    at: [3.1, 0.98]
    next: 14
  yellow:
    at: [-3.96, 0.06]
    next: home-peg
  blue:
    at: [1.07, -0.46]
    next: 11
turn: {ball: red}
strokes:
- call:
  - {roquet: yellow}
  toward: [-3.751, 0.027]
  distance: 1.22
- croquet: foot
  send: [-4.937, -0.014]
  distance: 1.36
- toward: [-4.935, -0.007]
  distance: 1.33
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [3.036, 0.971]
    distance: 6.77
  - croquet: free
    roll: 0.6713029956915147
    send: [0.566, -0.457]
    toward: [1.748, 0.526]
    distance: 5.25
  level: hard
