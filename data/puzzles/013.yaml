format: 3
name: Send Black back to the start and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.67, 0.36]
    next: 8
    dead: true
  black:
    at: [4.23, 0.44]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 8}
  toward: [4.309, 0.379]
  distance: 5.66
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
    distance: 1.49
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.31
  - call:
    - {roquet: black}
    toward: [4.131, 0.425]
    distance: 2.74
  - croquet: free
    roll: 0.5593814955315141
    send: [1.53, 0.055]
    toward: [3.654, 0.223]
    distance: 4.99
  - call:
    - {hoop: 10}
    toward: [1.25, -1.25]
    distance: 3.04
  - call:
    - {hoop: 11}
    toward: [0.054, -0.098]
    distance: 2.22
  level: easy
