format: 3
name: Send Black back to the start and run hoop 4 this turn.
court: yard
balls:
  red:
    at: [2.94, 0.15]
    next: 4
    dead: true
  black:
    at: [2.49, 0.29]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 4}
  toward: [2.551, 0.211]
  distance: 2.3
  expect:
    balls:
      black: {status: in-hand}
      red: {next: 5}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: 5}
  idea: kill
  obvious:
  - call:
    - {hoop: 4}
    toward: [1.8, -0.0]
    distance: 1.65
  - call:
    - {hoop: 5}
    toward: [-0.0, 0.7]
    distance: 2.01
  - call:
    - {roquet: black}
    toward: [2.392, 0.312]
    distance: 3.5
  - croquet: free
    roll: 0.5713851735603704
    send: [0.119, -1.194]
    toward: [1.357, -0.28]
    distance: 5.02
  - call:
    - {hoop: 6}
    toward: [-1.8, -0.0]
    distance: 3.57
  - toward: [-2.935, -0.002]
    distance: 1.2
  level: easy
