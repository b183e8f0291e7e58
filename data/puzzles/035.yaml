format: 3
name: Get your partner Yellow through hoop 9 this turn.
court: garden
balls:
  red:
    at: [3.0, 0.27]
    next: 9
  black:
    at: [-4.23, -0.46]
    next: 7
  yellow:
    at: [2.74, 0.01]
    next: 9
  blue:
    at: [-4.9, 1.12]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [2.84, 0.017]
  distance: 3.58
  expect:
    balls:
      yellow: {next: 10}
puzzle:
  goal:
    balls:
      yellow: {next: 10}
  idea: cut
  obvious:
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.07
  - call:
    - {roquet: black}
    toward: [-4.13, -0.456]
    distance: 6.79
  - croquet: free
    roll: 0.5593814955315143
    send: [-1.649, 0.457]
    toward: [-3.031, -0.22]
    distance: 4.99
  - toward: [2.5, -0.018]
    distance: 6.29
  level: easy
