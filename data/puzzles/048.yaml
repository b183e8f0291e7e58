format: 3
name: Free your partner Yellow and keep the turn.
court: orchard
balls:
  red:
    at: [0.18, -0.47]
    next: 11
  black:
    at: [4.65, 2.21]
    next: 13
  yellow:
    at: [-0.02, 0.04]
    next: 11
  blue:
    at: [-3.75, 0.47]
    next: 9
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 11}
  toward: [0.054, -0.05]
  distance: 3.55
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
    toward: [0.049, -0.128]
    distance: 1.0
  level: medium
