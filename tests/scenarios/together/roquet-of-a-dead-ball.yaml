name: A dead ball may not be roqueted
balls:
  red: {at: [1, -2], next: home-peg}
  black: {at: [2, -2], next: 8, dead: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: is dead and may not be}
