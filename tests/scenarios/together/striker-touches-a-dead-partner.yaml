name: A dead partner is harmless
balls:
  red: {at: [1, -2], next: 12}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2, -2], next: 8, dead: true}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 1.5
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [16]
      balls: {red: {next: 12}, yellow: {dead: true, at: [2, -2]}}
