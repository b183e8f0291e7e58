name: An opponent knocked on to its peg without a call goes back
balls:
  red: {at: [5, -0.8], next: 6}
  black: {at: [5, -0.3], next: 9}
strokes:
  - angle: 90
    distance: 1.6
    expect: {turn: black, strokes: 1, rules_exactly: [16], balls: {black: {next: 9, at: [5, -0.3]}}}
