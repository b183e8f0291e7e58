format: 3
name: Send Black back to the start and run hoop 8 this turn.
court: orchard
balls:
  red:
    at: [4.4, -0.27]
    next: 8
    dead: true
  black:
    at: [4.13, 0.05]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 8}
  toward: [4.152, -0.048]
  distance: 2.78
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
    toward: [3.75, 0.0]
    distance: 1.2
  - call:
    - {roquet: black}
    toward: [4.032, 0.071]
    distance: 1.34
  - croquet: free
    roll: 0.699891213564737
    send: [1.999, -1.108]
    toward: [3.816, -0.204]
    distance: 4.69
  - call:
    - {hoop: 9}
    toward: [2.542, -0.001]
    distance: 1.55
  level: easy
