name: A drive pays one stroke, which replaces the two in hand
balls:
  red: {at: [1.8, 0], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.3, 0], next: 6}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [drive: yellow]
    angle: 0
    distance: 1.5
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [23]
      balls: {yellow: {next: 7}, red: {next: 5}}
