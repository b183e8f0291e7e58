format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [4.23, 0.01]
    next: 8
    dead: true
  black:
    at: [-4.58, -1.59]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, 0.012]
  distance: 2.85
- toward: [1.768, -1.206]
  distance: 1.29
- call:
  - {hoop: 10}
  toward: [1.25, -1.25]
  distance: 0.9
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
    toward: [3.75, -0.0]
    distance: 0.98
  - call:
    - {hoop: 9}
    toward: [2.5, 0.0]
    distance: 1.25
  - call:
    - {roquet: black}
    toward: [-4.483, -1.566]
    distance: 7.27
  - croquet: free
    roll: 0.5593814955315126
    send: [-2.208, -0.225]
    toward: [-3.444, -1.142]
    distance: 4.99
  - toward: [1.25, -1.25]
    distance: 5.11
  level: hard
