name: A ball 1 mm clear of the side of the head
balls:
  red: {at: [-1.85, 1.909], next: 5}
  black: {at: [-2, 2], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 180
    distance: 0.5
    expect: {turn: black, strokes: 1, rules_exactly: []}
