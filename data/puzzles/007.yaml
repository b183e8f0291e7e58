format: 3
name: Run hoop 5 this turn.
court: garden
balls:
  red:
    at: [0.98, 0.96]
    next: 5
  black:
    at: [4.55, -1.52]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {hoop: 5}
  toward: [1.243, 1.27]
  distance: 1.34
  expect:
    balls:
      red: {next: 6}
puzzle:
  goal:
    balls:
      red: {next: 6}
  idea: off_the_leg
  obvious:
    call:
    - {hoop: 5}
    toward: [1.2, 1.196]
    distance: 0.9
  level: easy
