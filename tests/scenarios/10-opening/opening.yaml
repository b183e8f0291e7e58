name: The usual opening stroke
balls:
  red: {status: in-hand}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 1]
    angle: 0
    distance: 1.3
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 2, at: [-3.3, 0]}}}
