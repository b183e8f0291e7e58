format: 3
name: Free your partner Yellow and keep the turn.
court: orchard
balls:
  red:
    at: [-0.85, -0.25]
    next: 4
  black:
    at: [4.54, -1.16]
    next: 14
  yellow:
    at: [0.01, 0.02]
    next: 4
  blue:
    at: [1.83, 1.82]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 4}
  toward: [-0.058, -0.053]
  distance: 2.02
  expect:
    balls:
      yellow: {status: lawn}
    turn: red
puzzle:
  goal:
    balls:
      yellow: {status: lawn}
    turn: red
  idea: hoop_release
  obvious:
    call:
    - {hoop: 4}
    toward: [-0.14, -0.041]
    distance: 1.39
  level: hard
