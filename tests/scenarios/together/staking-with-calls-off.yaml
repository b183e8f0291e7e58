name: With calls off it is staked
options: {calls: false}
balls:
  red: {at: [5, -0.8], next: 6}
  black: {at: [5, -0.3], next: 9}
strokes:
  - angle: 90
    distance: 1.6
    expect: {turn: black, strokes: 1, rules_exactly: [26], balls: {black: {status: in-hand, next: 1}}}
