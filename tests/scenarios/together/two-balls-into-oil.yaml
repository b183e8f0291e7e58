name: Two balls may be called into oil
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [oil: black, oil: red]
    angle: 0
    distance: 0.2
    expect: {turn: black, strokes: 1, rules_exactly: [9]}
