name: A ball that gets out of oil on to its home peg starts again
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [3.76, 0], next: 2}
turn: black
strokes:
  - angle: 0
    distance: 1.6
    expect: {turn: red, strokes: 1, rules_exactly: [21, 26], balls: {black: {status: in-hand, next: 1}}}
