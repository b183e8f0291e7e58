name: A croqueted ball that goes out ends the turn
balls:
  red: {at: [1, -1], next: home-peg}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [2, -3]
    distance: 1
    expect: {turn: black, strokes: 1, rules_exactly: [17, 25], balls: {black: {at: [2, -2.3]}}}
