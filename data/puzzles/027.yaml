format: 3
name: Run hoop 5 this turn.
court: garden
balls:
  red:
    at: [0.71, 0.68]
    next: 5
  black:
    at: [-2.23, -1.84]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {hoop: 5}
  toward: [1.242, 1.271]
  distance: 1.89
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
    toward: [1.201, 1.198]
    distance: 1.29
  level: easy
