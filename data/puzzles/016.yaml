format: 3
name: Run hoop 6 this turn.
court: yard
balls:
  red:
    at: [-1.4, -0.96]
    next: 6
  black:
    at: [-1.55, -0.12]
    next: far-peg
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 6}
  toward: [-1.584, -0.214]
  distance: 3.37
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
    - {hoop: 6}
    toward: [-1.755, -0.109]
    distance: 1.54
  level: easy
