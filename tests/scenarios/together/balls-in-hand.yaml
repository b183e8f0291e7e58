name: A ball in hand cannot be driven or released
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {status: in-hand}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [drive: yellow]
    angle: 0
    distance: 0.2
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [23]}
  - call: [release: yellow]
    angle: 0
    distance: 0.2
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [22]}
