name: A plain ball that hits its home peg starts again
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [4.5, 0], next: 14}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 0
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [26], balls: {black: {status: in-hand, next: 1}}}
