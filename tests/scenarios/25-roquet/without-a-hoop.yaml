name: A plain ball may not roquet at the start of its turn
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: straight after}
