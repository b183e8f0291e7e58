name: With calls off, the stroke out of oil still drives nobody
options: {calls: false}
balls:
  red: {at: [3.74, 0], next: 7}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.8, 0], next: 9}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 2
    expect: {turn: black, strokes: 1, rules_exactly: [16, 21], balls: {yellow: {next: 9, at: [2.8, 0]}}}
