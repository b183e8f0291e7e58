name: A ball 1 mm beyond the far end of the head
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [1.699, -2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {red: {at: [2.5, -2]}}}
