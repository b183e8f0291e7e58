format: 3
name: Run hoop 14 this turn.
court: hillside
balls:
  red:
    at: [-2.12, 0.16]
    next: 14
  black:
    at: [3.97, -0.83]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {hoop: 14}
  toward: [-3.756, 0.067]
  distance: 2.53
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
    toward: [-2.477, 0.125]
    distance: 2.14
  level: easy
