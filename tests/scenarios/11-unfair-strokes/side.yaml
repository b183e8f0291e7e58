name: A stroke with the side of the mallet loses the hoop and both strokes
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - call: [hoop: 6]
    angle: 180
    distance: 0.8
    fault: side
    expect: {turn: red, strokes: 1, rules_exactly: [11, 12], balls: {black: {next: 6, at: [-2.2, 0]}}}
