name: The referee sees the ball slip
balls:
  red: {at: [1, -2], next: home-peg}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [5, -2]
    distance: 1
    fault: slipped
    expect: {turn: black, strokes: 1, rules_exactly: [25], balls: {black: {at: [3, -2]}}}
