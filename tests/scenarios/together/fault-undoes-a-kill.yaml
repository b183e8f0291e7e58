name: After a fault nothing counts, not even a kill
balls:
  red: {at: [4, -2], next: 8, dead: true}
  black: {at: [3, -2], next: 9}
strokes:
  - angle: 180
    distance: 1.5
    fault: side
    expect: {turn: black, strokes: 1, rules_exactly: [11, 12], balls: {black: {next: 9, at: [3, -2]}}}
