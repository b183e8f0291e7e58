name: Nor does a target that rebounds on to the striker
balls:
  red: {at: [5, 0.1], next: 5}
  black: {at: [5, 1.2], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 270
    distance: 1.6
    expect: {refused: false, turn: black, strokes: 2, croquet: red, rules_exactly: [25]}
