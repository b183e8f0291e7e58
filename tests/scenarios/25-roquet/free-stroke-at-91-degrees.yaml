name: The croqueted ball does not move, so the second stroke is lost
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: free
    send: [-5, 2]
    angle: 271
    distance: 0.5
    expect: {turn: red, strokes: 1, tolerance: 0, rules_exactly: [25], balls: {red: {at: [-2, 2]}}}
