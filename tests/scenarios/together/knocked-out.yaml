name: A knocked ball that goes out simply goes back, and the turn goes on
balls:
  red: {at: [2, -1.6], next: 6}
  black: {at: [2, -2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 270
    distance: 1.7
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [16], balls: {black: {at: [2, -2.2]}}}
