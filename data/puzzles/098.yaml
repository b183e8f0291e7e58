format: 3
name: Run three hoops this turn.
court: garden
balls:
  red:
    at: [-3.96, -0.01]
    next: 1
  black:
    at: [2.96, 1.66]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {hoop: 1}
  - {hoop: 2}
  toward: [-3.71, -0.007]
  distance: 2.11
- toward: [-1.599, -1.205]
  distance: 1.25
- call:
  - {hoop: 3}
  toward: [-1.25, -1.251]
  distance: 0.6
  expect:
    balls:
      red: {next: 4}
puzzle:
  goal:
    balls:
      red: {next: 4}
  idea: double
  obvious:
  - call:
    - {hoop: 1}
    toward: [-3.71, 0.002]
    distance: 0.71
  - call:
    - {hoop: 2}
    toward: [-2.5, -0.0]
    distance: 1.25
  - call:
    - {hoop: 3}
    toward: [-1.303, -1.164]
    distance: 1.94
  level: hard
