name: A hoop that an uncalled ball is knocked through does not count
balls:
  red: {at: [1.8, 0], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.3, 0], next: 6}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 1.5
    expect: {turn: black, strokes: 1, rules_exactly: [16], balls: {yellow: {next: 6, at: [2.3, 0]}}}
