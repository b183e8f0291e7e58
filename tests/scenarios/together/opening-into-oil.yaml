name: A ball in hand may call itself into oil, and is taken off all the same
balls:
  red: {at: [1, -2.2], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - call: [oil: black]
    angle: 180
    distance: 0.85
    expect: {turn: red, strokes: 1, rules_exactly: [10], balls: {black: {status: in-hand, next: 1}}}
