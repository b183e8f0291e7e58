name: A missed hoop is a failed call
balls:
  red: {at: [2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 0.3
    expect: {turn: black, strokes: 1, rules_exactly: [9], balls: {red: {next: 6}}}
