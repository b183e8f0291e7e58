format: 3
name: Free your partner Yellow and keep the turn.
court: garden
balls:
  red:
    at: [-0.3, -0.21]
    next: 4
  black:
    at: [4.55, 1.53]
    next: 14
  yellow:
    at: [-0.0, 0.02]
    next: 4
  blue:
    at: [-4.38, -1.24]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 4}
  toward: [-0.056, -0.063]
  distance: 1.88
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
    - {release: yellow}
    toward: [-0.071, -0.05]
    distance: 0.87
  level: medium
