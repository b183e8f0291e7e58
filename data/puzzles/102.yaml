format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [4.54, -0.01]
    next: 8
    dead: true
  black:
    at: [-4.31, -1.32]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, -0.006]
  distance: 2.74
- toward: [1.798, -1.112]
  distance: 1.12
- call:
  - {hoop: 10}
  toward: [1.25, -1.238]
  distance: 0.92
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
    toward: [3.75, 0.0]
    distance: 1.29
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {roquet: black}
    toward: [-4.212, -1.3]
    distance: 6.95
  - croquet: free
    roll: 0.5593814955315127
    send: [-1.883, -0.055]
    toward: [-3.156, -0.92]
    distance: 4.99
  - toward: [-1.301, -1.307]
    distance: 4.83
  level: hard
