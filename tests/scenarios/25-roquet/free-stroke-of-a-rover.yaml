name: A free stroke ends a rover's turn
balls:
  red: {at: [1, -2], next: home-peg}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: free
    send: [5, -2]
    distance: 1
    expect: {turn: black, strokes: 1, rules_exactly: [25]}
