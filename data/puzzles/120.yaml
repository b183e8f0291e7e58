format: 3
name: Win the game this turn.
court: hillside
balls:
  red:
    at: [-3.02, -1.31]
    next: home-peg
  black:
    at: [1.21, -0.57]
    next: 11
  yellow:
    at: [-2.54, -0.45]
    next: home-peg
  blue:
    at: [3.96, -0.05]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {roquet: yellow}
  toward: [-2.632, -0.507]
  distance: 1.28
- croquet: foot
  send: [-4.924, 0.057]
  distance: 5.3
- toward: [-4.922, 0.07]
  distance: 4.99
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: yellow}
    toward: [-2.588, -0.536]
    distance: 1.48
  - croquet: foot
    send: [-3.742, 0.019]
    distance: 2.7
  - toward: [-5.445, 0.052]
    distance: 3.15
  level: hard
