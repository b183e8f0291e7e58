name: An opponent cannot be driven, nor the striker itself
balls:
  red: {at: [-2.3, 0], next: 13}
  black: {at: [-1.8, 0], next: 5}
turn: black
strokes:
  - call: [drive: red]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [23]}
  - call: [drive: black]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [23]}
