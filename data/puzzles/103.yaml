format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [4.37, -0.02]
    next: 8
    dead: true
  black:
    at: [-3.63, 1.19]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, -0.013]
  distance: 2.2
- toward: [1.659, -1.104]
  distance: 1.22
- call:
  - {hoop: 10}
  toward: [1.25, -1.257]
  distance: 0.69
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
    distance: 1.12
  - call:
    - {hoop: 9}
    toward: [2.5, -0.0]
    distance: 1.25
  - call:
    - {roquet: black}
    toward: [-3.532, 1.169]
    distance: 6.26
  - croquet: free
    roll: 0.5593814955315142
    send: [-1.303, 1.316]
    toward: [-2.415, 1.069]
    distance: 4.99
  - toward: [1.25, -1.25]
    distance: 4.72
  level: hard
