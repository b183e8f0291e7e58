format: 3
name: Run hoop 14 this turn.
court: garden
balls:
  red:
    at: [-3.34, 0.83]
    next: 14
  black:
    at: [-3.51, 0.11]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 14}
  toward: [-3.549, 0.202]
  distance: 1.69
  expect:
    balls:
      red: {next: home-peg}
puzzle:
  goal:
    balls:
      red: {next: home-peg}
  idea: in_off
  obvious:
    call:
    - {hoop: 14}
    toward: [-3.702, 0.098]
    distance: 1.43
  level: easy
