name: A partner may be roqueted
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2, -2], next: 5}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: yellow]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 2, croquet: yellow, rules_exactly: [25]}
