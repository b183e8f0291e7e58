name: A ball that gets out of oil and goes out is placed inside the line
balls:
  red: {at: [-1.26, -1.25], next: 3}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 6
    expect: {turn: black, strokes: 1, rules_exactly: [17, 21], balls: {red: {at: [-5.3, -1.25]}}}
