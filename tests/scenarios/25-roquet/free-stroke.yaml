name: A plain ball keeps its second stroke when the croqueted ball moves, and may not roquet with it
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: free
    send: [5, -2]
    distance: 2
    expect: {refused: false, turn: red, strokes: 1, croquet: null, rules_exactly: [25]}
  - call: [roquet: black]
    angle: 0
    distance: 2
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: straight after}
