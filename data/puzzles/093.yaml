format: 3
name: Free your partner Yellow and keep the turn.
court: hillside
balls:
  red:
    at: [0.3, -0.13]
    next: 11
  black:
    at: [3.78, -1.36]
    next: 14
  yellow:
    at: [-0.05, 0.02]
    next: 11
  blue:
    at: [4.0, 0.23]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 11}
  toward: [0.047, -0.058]
  distance: 4.97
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
    - {hoop: 11}
    toward: [0.071, -0.031]
    distance: 0.83
  level: hard
