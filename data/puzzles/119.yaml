format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-2.24, 0.3]
    next: home-peg
  black:
    at: [1.52, 0.41]
    next: 12
  yellow:
    at: [-2.76, -0.57]
    next: home-peg
  blue:
    at: [2.5, -1.41]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {roquet: yellow}
  toward: [-2.664, -0.54]
  distance: 1.15
- croquet: foot
  send: [-4.94, -0.025]
  distance: 3.35
- toward: [-4.935, 0.003]
  distance: 3.0
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
    toward: [-4.935, 0.007]
    distance: 3.28
  level: hard
