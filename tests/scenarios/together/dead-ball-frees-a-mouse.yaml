name: A dead ball that frees an opposing mouse kills it
balls:
  red: {at: [-0.08, 0.08], next: 3}
  black: {at: [-0.17, 0.17], next: 8, dead: true}
turn: black
strokes:
  - angle: 315
    distance: 0.45
    expect: {turn: red, strokes: 1, rules_exactly: [22, 27], balls: {red: {status: in-hand, next: 1}}}
