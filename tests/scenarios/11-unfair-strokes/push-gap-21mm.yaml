name: A ball 21 mm ahead does not
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [2.121, -2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.2
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [16]}
