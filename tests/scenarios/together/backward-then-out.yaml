name: A backward pass puts the ball back before it can be out
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-1.6, -1.25], next: 5}
turn: black
strokes:
  - angle: 0
    distance: 9
    expect: {turn: red, strokes: 1, rules_exactly: [20], balls: {black: {at: [-1.6, -1.25]}}}
