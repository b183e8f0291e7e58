name: Only a mouse can be released
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: black
strokes:
  - call: [release: red]
    angle: 180
    distance: 0.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [22]}
