name: Two called hoops pay two strokes
balls:
  red: {at: [-4.1, 0], next: 1}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 1, hoop: 2]
    angle: 0
    distance: 2
    expect: {turn: red, strokes: 2, rules_exactly: [24], balls: {red: {next: 3}}}
