name: With calls off, two hoops pay two strokes
options: {calls: false}
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 2
    expect: {turn: red, strokes: 2, rules_exactly: [24], balls: {red: {next: far-peg}}}
