name: Touching a leg on the way through is fine
balls:
  red: {at: [2.2, 0.024], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 1
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 7}}}
