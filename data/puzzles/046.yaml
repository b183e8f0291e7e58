format: 3
name: Run hoop 14 this turn.
court: orchard
balls:
  red:
    at: [-3.22, -0.74]
    next: 14
  black:
    at: [-3.39, -0.16]
    next: 6
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 14}
  toward: [-3.416, -0.256]
  distance: 1.99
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
    toward: [-3.695, -0.076]
    distance: 1.41
  level: medium
