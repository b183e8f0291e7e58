name: Getting out of oil is no leave to pass backward through the hoop before
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-3.74, 0], next: 7}
turn: black
strokes:
  - angle: 0
    distance: 1.6
    expect: {turn: red, strokes: 1, rules_exactly: [20], balls: {black: {status: oil, at: [-3.74, 0]}}}
