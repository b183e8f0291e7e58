name: A plain ball gets one stroke from its partner rover, and no foot stroke
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2, -2], next: home-peg}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: yellow]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 1, croquet: yellow, rules_exactly: [25]}
  - croquet: foot
    send: [5, -2]
    distance: 1
    expect: {refused: true, turn: red, strokes: 1, croquet: yellow, rules_exactly: [25]}
