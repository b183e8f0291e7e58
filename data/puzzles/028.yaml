format: 3
name: Send Black back to the start and run hoop 8 this turn.
court: garden
balls:
  red:
    at: [4.63, 0.75]
    next: 8
    dead: true
  black:
    at: [4.46, 0.26]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 8}
  toward: [4.455, 0.36]
  distance: 5.61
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
    distance: 1.66
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.43
  - call:
    - {roquet: black}
    toward: [4.36, 0.256]
    distance: 2.93
  - croquet: free
    roll: 0.5593814955315141
    send: [1.736, 0.123]
    toward: [3.269, -0.019]
    distance: 4.99
  - call:
    - {hoop: 10}
    toward: [1.25, -1.25]
    distance: 2.81
  - call:
    - {hoop: 11}
    toward: [0.054, -0.098]
    distance: 2.13
  level: easy
