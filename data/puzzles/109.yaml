format: 3
name: Run three hoops this turn.
court: manor
balls:
  red:
    at: [4.72, 0.01]
    next: 8
    dead: true
  black:
    at: [-5.58, -2.16]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [4.47, 0.008]
  distance: 2.22
- toward: [2.118, -1.496]
  distance: 1.54
- call:
  - {hoop: 10}
  toward: [1.5, -1.5]
  distance: 0.93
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
    toward: [4.47, -0.001]
    distance: 0.72
  - call:
    - {hoop: 9}
    toward: [3.0, 0.0]
    distance: 1.5
  - call:
    - {roquet: black}
    toward: [-5.483, -2.134]
    distance: 8.87
  - croquet: free
    roll: 0.5177186918208484
    send: [-3.237, -0.716]
    toward: [-4.445, -1.671]
    distance: 4.86
  - toward: [1.5, -1.5]
    distance: 6.37
  level: hard
