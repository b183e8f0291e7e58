name: A touch is the stroke after the hoop, so the right to roquet goes with it
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, strokes: 2, may_roquet: true}
strokes:
  - touch: true
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [13]}
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25]}
