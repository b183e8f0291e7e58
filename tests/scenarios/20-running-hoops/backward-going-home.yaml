name: After the far peg, backward is the other way
balls:
  red: {at: [2.2, 0], next: 10}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [20], balls: {red: {at: [2.2, 0]}}}
