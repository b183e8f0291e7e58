format: 3
name: Get your partner Yellow through hoop 12 this turn.
court: garden
balls:
  red:
    at: [-0.76, 1.58]
    next: 12
  black:
    at: [3.89, 0.65]
    next: 14
  yellow:
    at: [-1.02, 1.28]
    next: 12
  blue:
    at: [3.1, 0.95]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [-0.921, 1.297]
  distance: 3.69
  expect:
    balls:
      yellow: {next: 13}
puzzle:
  goal:
    balls:
      yellow: {next: 13}
  idea: cut
  obvious:
  - call:
    - {hoop: 12}
    toward: [-1.25, 1.25]
    distance: 1.09
  - call:
    - {roquet: blue}
    toward: [3.0, 0.95]
    distance: 5.26
  - croquet: free
    roll: 0.5593814955315141
    send: [0.921, -0.781]
    toward: [2.041, 0.275]
    distance: 4.99
  - call:
    - {hoop: 13}
    toward: [-2.5, -0.0]
    distance: 4.95
  - call:
    - {hoop: 14}
    toward: [-3.75, 0.0]
    distance: 1.26
  - toward: [-3.774, -0.026]
    distance: 5.74
  level: easy
