name: The croqueted ball barely moves, which is enough
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: free
    send: [-5, 2]
    angle: 269
    distance: 0.5
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [25]}
