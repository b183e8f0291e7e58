format: 3
name: Free your partner Yellow and keep the turn.
court: orchard
balls:
  red:
    at: [-0.21, -0.24]
    next: 4
  black:
    at: [4.63, 0.17]
    next: 14
  yellow:
    at: [-0.02, 0.04]
    next: 4
  blue:
    at: [-3.6, 1.55]
    next: 7
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 4}
  toward: [-0.039, -0.057]
  distance: 2.96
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
    toward: [-0.045, -0.052]
    distance: 0.82
  level: medium
