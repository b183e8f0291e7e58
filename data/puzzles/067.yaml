format: 3
name: Send Black back to the start and run hoop 8 this turn.
court: hillside
balls:
  red:
    at: [4.86, 0.01]
    next: 8
    dead: true
  black:
    at: [4.04, 0.17]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {touch: black}
  - {hoop: 8}
  toward: [4.096, 0.101]
  distance: 2.45
  expect:
    balls:
      black: {status: in-hand}
      red: {next: 9}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: 9}
  idea: kill
  obvious:
    call:
    - {hoop: 8}
    toward: [4.132, 0.152]
    distance: 1.34
  level: medium
