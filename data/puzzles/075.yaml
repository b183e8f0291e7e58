format: 3
name: Free your partner Yellow and keep the turn.
court: garden
balls:
  red:
    at: [-0.81, -0.26]
    next: 4
  black:
    at: [-4.86, 1.52]
    next: 7
  yellow:
    at: [-0.05, 0.03]
    next: 4
  blue:
    at: [4.54, -1.83]
    next: 13
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 4}
  toward: [-0.044, -0.073]
  distance: 4.8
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
    toward: [-0.136, -0.044]
    distance: 1.35
  level: medium
