name: Oil comes last in a call
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [oil: red, hoop: 6]
    angle: 0
    distance: 1.55
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [9], text: only come last}
