name: A touch uses one stroke each time, and the ball stays
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - touch: true
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [13], balls: {black: {at: [-2, 2]}}}
  - touch: true
    expect: {turn: red, strokes: 1, rules_exactly: [13], balls: {black: {at: [-2, 2]}}}
