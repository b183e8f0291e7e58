name: A ball in oil is excused the mallet's tests
balls:
  red: {at: [-2.6, 0], next: 5}
  black: {at: [-2.47, 0], next: 6}
turn: black
strokes:
  - angle: 0
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [21], balls: {black: {status: lawn, at: [-1.97, 0]}}}
