name: A mouse is freed by any ball, though that ball goes back
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [0.9, 0.9], next: 6}
  yellow: {at: [0.4, 0.4], next: 5}
  blue: {at: [0, 0], next: 4}
turn: black
strokes:
  - angle: 225
    distance: 4.3
    expect:
      turn: yellow
      strokes: 1
      rules_exactly: [16, 22]
      balls: {blue: {next: 5, status: lawn}, yellow: {at: [0.4, 0.4]}}
