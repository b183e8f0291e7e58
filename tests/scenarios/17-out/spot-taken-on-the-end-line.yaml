name: The same holds on an end line
balls:
  red: {at: [5.45, -1.5], next: 6}
  black: {at: [5.3, -1.03], next: 5}
strokes:
  - toward: [5.5, -1]
    distance: 1
    expect: {turn: black, strokes: 1, tolerance: 0.001, rules_exactly: [17], balls: {red: {at: [5.3, -0.93]}}}
