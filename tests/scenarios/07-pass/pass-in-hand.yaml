name: A ball in hand may pass, and stays in hand
balls:
  red: {at: [1, -2.2], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - pass: true
    expect: {turn: red, strokes: 1, rules_exactly: [7], balls: {black: {status: in-hand, next: 1}}}
