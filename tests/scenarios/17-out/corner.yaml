name: Near a corner the ball is placed 0.2 from both lines
balls:
  red: {at: [5.4, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 270
    distance: 1
    expect: {turn: black, strokes: 1, tolerance: 0.0001, rules_exactly: [17], balls: {red: {at: [5.3, -2.3]}}}
