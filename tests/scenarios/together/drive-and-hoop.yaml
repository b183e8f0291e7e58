name: A drive and the striker's own hoop pay two
balls:
  red: {at: [0.3, 1.25], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [1.1, 1.25], next: 5}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [drive: yellow, hoop: 5]
    angle: 0
    distance: 3.5
    expect:
      refused: false
      turn: red
      strokes: 2
      rules_exactly: [23, 24]
      balls: {yellow: {next: 6}, red: {next: 6}}
