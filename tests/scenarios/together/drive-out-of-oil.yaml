name: A partner in oil is behind its hoop, so it can be driven on through
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-2, 0], next: 5}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-2.53, 0], next: 6}
turn: black
strokes:
  - call: [drive: blue]
    angle: 180
    distance: 0.53
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [23]
      balls: {blue: {next: 7, status: lawn}}
