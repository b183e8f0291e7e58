format: 3
name: Free your partner Yellow and keep the turn.
court: manor
balls:
  red:
    at: [-0.26, -0.69]
    next: 4
  black:
    at: [4.25, -1.62]
    next: 13
  yellow:
    at: [0.0, 0.01]
    next: 4
  blue:
    at: [5.25, -2.29]
    next: 14
turn: {ball: red}
strokes:
- call:
  - {release: yellow}
  - {hoop: 4}
  toward: [-0.057, -0.072]
  distance: 5.69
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
    toward: [-0.047, -0.125]
    distance: 1.24
  level: hard
