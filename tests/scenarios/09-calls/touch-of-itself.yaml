name: A ball cannot touch itself
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [touch: red]
    angle: 0
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [9], text: cannot touch itself}
  - call: [chain: [black, black]]
    angle: 0
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [9], text: cannot touch itself}
