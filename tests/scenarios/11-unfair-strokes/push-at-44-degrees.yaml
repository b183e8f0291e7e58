name: Aiming 44° off a near ball is a push
balls:
  red: {at: [-2.11, 2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 224
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [11, 12]}
