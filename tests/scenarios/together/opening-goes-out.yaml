name: A failed opening that goes out is taken off, not placed inside the line
balls:
  red: {status: in-hand}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 90
    distance: 3
    expect: {turn: black, strokes: 1, rules_exactly: [10], balls: {red: {status: in-hand, next: 1}}}
