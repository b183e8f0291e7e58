name: A knocked ball goes back to its exact spot
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -1.93], next: 5}
strokes:
  - angle: 0
    distance: 1.4
    expect: {turn: black, strokes: 1, tolerance: 0, rules_exactly: [16], balls: {black: {at: [2, -1.93]}}}
