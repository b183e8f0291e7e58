name: A mouse cannot be driven
balls:
  red: {at: [-0.4, -0.4], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [0, 0], next: 4}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [drive: yellow]
    angle: 45
    distance: 2
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [23], text: not driven}
