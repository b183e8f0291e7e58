format: 3
name: Win the game this turn.
court: garden
balls:
  red:
    at: [-3.05, 0.25]
    next: home-peg
  black:
    at: [3.7, 1.9]
    next: 13
  yellow:
    at: [-4.0, -0.23]
    next: home-peg
  blue:
    at: [1.55, -0.35]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {roquet: yellow}
  toward: [-3.901, -0.241]
  distance: 1.69
- croquet: free
  send: [-4.937, 0.016]
  toward: [-4.932, 0.01]
  distance: 4.6
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
    toward: [-4.936, 0.008]
    distance: 2.47
  level: hard
