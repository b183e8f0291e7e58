name: A drive that is met stands though the rest of the call fails
balls:
  red: {at: [0.3, 1.25], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [1.1, 1.25], next: 5}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [drive: yellow, hoop: 5]
    angle: 0
    distance: 1.5
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [9, 23]
      balls: {yellow: {next: 6}, red: {next: 5}}
