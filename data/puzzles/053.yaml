format: 3
name: Send Black back to the start and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.85, 0.58]
    next: 8
    dead: true
  black:
    at: [4.16, 0.45]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 8}
  toward: [4.249, 0.404]
  distance: 2.95
  expect:
    balls:
      black: {status: in-hand}
      red: {next: 9}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: 9}
  idea: kill
  obvious:
  - call:
    - {hoop: 8}
    toward: [3.75, -0.0]
    distance: 1.74
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.34
  - call:
    - {roquet: black}
    toward: [4.061, 0.436]
    distance: 2.66
  - croquet: free
    roll: 0.5593814955315141
    send: [1.467, 0.021]
    toward: [3.645, 0.238]
    distance: 4.99
  - call:
    - {hoop: 10}
    toward: [1.25, -1.25]
    distance: 2.64
  - call:
    - {hoop: 11}
    toward: [0.054, -0.098]
    distance: 2.16
  level: medium
