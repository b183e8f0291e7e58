format: 3
name: Run hoop 14 this turn.
court: orchard
balls:
  red:
    at: [-1.98, 0.16]
    next: 14
  black:
    at: [0.89, -1.53]
    next: 12
turn: {ball: red}
strokes:
- call:
  - {hoop: 14}
  toward: [-3.756, 0.077]
  distance: 2.14
  expect:
    balls:
      red: {next: home-peg}
puzzle:
  goal:
    balls:
      red: {next: home-peg}
  idea: slope
  obvious:
    call:
    - {hoop: 14}
    toward: [-2.466, 0.116]
    distance: 2.28
  level: medium
