name: Only another ball on the lawn may be roqueted
balls:
  red: {status: in-hand}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: Only another ball}
  - call: [roquet: black]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: Only another ball}
