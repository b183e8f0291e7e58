format: 3
name: Get your partner Yellow through hoop 5 this turn.
court: garden
balls:
  red:
    at: [0.4, 0.91]
    next: 5
  black:
    at: [4.83, -1.4]
    next: 14
  yellow:
    at: [1.04, 1.23]
    next: 5
  blue:
    at: [4.32, 1.82]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {drive: yellow}
  toward: [0.94, 1.223]
  distance: 2.42
  expect:
    balls:
      yellow: {next: 6}
puzzle:
  goal:
    balls:
      yellow: {next: 6}
  idea: cut
  obvious:
    call:
    - {hoop: 5}
    toward: [0.987, 1.145]
    distance: 1.42
  level: easy
