format: 3
name: Run three hoops this turn.
court: orchard
balls:
  red:
    at: [4.19, -0.0]
    next: 8
    dead: true
  black:
    at: [-4.14, -1.91]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {hoop: 8}
  - {hoop: 9}
  toward: [3.75, -0.013]
  distance: 2.62
- toward: [1.727, -1.399]
  distance: 1.46
- call:
  - {hoop: 10}
  toward: [1.262, -1.522]
  distance: 1.61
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
    distance: 0.94
  - call:
    - {hoop: 9}
    toward: [2.533, 0.002]
    distance: 1.3
  - call:
    - {hoop: 10}
    toward: [1.304, -1.418]
    distance: 2.14
  level: hard
