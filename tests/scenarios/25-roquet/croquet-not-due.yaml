name: There is no croquet without a roquet
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
strokes:
  - croquet: free
    send: [5, -2]
    distance: 1
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: no croquet to take}
