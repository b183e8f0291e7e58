name: Aiming 46° off it is not
balls:
  red: {at: [-2.11, 2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 226
    distance: 0.5
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [16]}
