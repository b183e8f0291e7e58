name: A hit off a leg is no roquet
balls:
  red: {at: [1.5, 0.126], next: 7}
  black: {at: [3, 0.24], next: 5}
turn: {ball: red, strokes: 2, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 2.5
    expect: {turn: black, strokes: 1, rules_exactly: [9, 16, 25], text: must be direct}
