name: One that is 1 mm short of oil may
balls:
  red: {at: [1.5, 0], next: 7}
  black: {at: [2.453, 0], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.4
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
