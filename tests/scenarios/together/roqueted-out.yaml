name: A roqueted ball that goes out is placed inside the line, and the turn ends
balls:
  red: {at: [2, -1.05], next: 6}
  black: {at: [2, -1.9], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 270
    distance: 2.3
    expect: {turn: black, strokes: 1, croquet: null, rules_exactly: [17, 25], balls: {black: {at: [2, -2.3]}}}
