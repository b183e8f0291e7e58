format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [3.95, -0.01]
    next: 8
    dead: true
  black:
    at: [-4.81, 1.44]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.7, -0.007]
  distance: 2.42
- toward: [1.465, -1.196]
  distance: 1.22
- call:
  - {hoop: 10}
  toward: [1.22, -1.244]
  distance: 0.45
  expect:
    balls:
      red: {next: 11}
puzzle:
  goal:
    balls:
      red: {next: 11}
  idea: double
  obvious:
  - call:
    - {hoop: 8}
    toward: [3.7, 0.002]
    distance: 0.7
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {roquet: black}
    toward: [-4.712, 1.419]
    distance: 7.46
  - croquet: free
    roll: 0.5593814955315136
    send: [-2.082, 1.673]
    toward: [-3.59, 1.367]
    distance: 4.99
  - toward: [1.25, -1.25]
    distance: 5.9
  level: hard
