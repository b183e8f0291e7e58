name: After a fault on the opening stroke the ball is still in hand
balls:
  red: {at: [1, -2.2], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - call: [hoop: 1]
    angle: 180
    distance: 1.3
    fault: handle
    expect: {turn: red, strokes: 1, rules_exactly: [11, 12], balls: {black: {status: in-hand, next: 1}}}
