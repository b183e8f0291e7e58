name: With strict calls the second stroke is lost
options: {strict_calls: true}
balls:
  red: {at: [2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 0.3
    expect: {turn: black, strokes: 1, rules_exactly: [9]}
