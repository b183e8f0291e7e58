name: A staking that falls short is a failed call
balls:
  red: {at: [5, -0.8], next: 6}
  black: {at: [5, -0.3], next: 9}
strokes:
  - call: [stake: black]
    angle: 90
    distance: 0.6
    expect: {turn: black, strokes: 1, rules_exactly: [9, 16], balls: {black: {next: 9, at: [5, -0.3]}}}
