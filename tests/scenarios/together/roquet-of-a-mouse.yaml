name: A mouse may not be roqueted
balls:
  red: {at: [0, 0], next: 11}
  black: {at: [0.8, 0.8], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 225
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: is a mouse}
