format: 3
name: Run hoop 14 this turn.
court: manor
balls:
  red:
    at: [-3.78, 0.23]
    next: 14
  black:
    at: [-4.3, -0.02]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 14}
  toward: [-4.218, 0.037]
  distance: 3.6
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
    toward: [-4.267, 0.074]
    distance: 1.26
  level: medium
