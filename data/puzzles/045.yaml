format: 3
name: Get your partner Yellow through hoop 3 this turn.
court: yard
balls:
  red:
    at: [0.98, -0.18]
    next: 3
  black:
    at: [-1.97, 1.51]
    next: 3
  yellow:
    at: [1.44, 0.05]
    next: 3
  blue:
    at: [-3.13, 0.96]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [1.341, 0.064]
  distance: 5.21
  expect:
    balls:
      yellow: {next: far-peg}
puzzle:
  goal:
    balls:
      yellow: {next: far-peg}
  idea: cut
  obvious:
  - call:
    - {hoop: 3}
    toward: [1.8, 0.0]
    distance: 1.34
  - toward: [2.936, 0.01]
    distance: 1.22
  - call:
    - {hoop: 4}
    toward: [1.8, -0.0]
    distance: 1.59
  - call:
    - {roquet: blue}
    toward: [-3.032, 0.938]
    distance: 5.17
  - croquet: free
    roll: 0.57138517356037
    send: [-1.827, 0.127]
    toward: [-2.009, 0.48]
    distance: 5.02
  - toward: [0.0, 0.7]
    distance: 2.42
  level: medium
