name: An empty call cannot fail, even with strict calls
options: {strict_calls: true}
balls:
  red: {at: [2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.3
    expect: {turn: red, strokes: 1, rules_exactly: []}
