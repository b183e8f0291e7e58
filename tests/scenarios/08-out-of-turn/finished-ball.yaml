name: A finished ball cannot play at all
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {status: finished}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - by: yellow
    noticed: late
    angle: 0
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [8]}
