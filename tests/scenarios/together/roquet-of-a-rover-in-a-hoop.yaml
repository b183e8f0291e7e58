name: So may a rover that stands in a hoop
balls:
  red: {at: [1.5, 0], next: 7}
  black: {at: [2.5, 0], next: home-peg}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.1
    expect: {refused: false, turn: red, strokes: 1, croquet: black, rules_exactly: [25]}
