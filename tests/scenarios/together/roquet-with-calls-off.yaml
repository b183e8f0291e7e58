name: With calls off, a first contact is a roquet if it could have been called
options: {calls: false}
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - angle: 180
    distance: 1.5
    expect: {refused: false, turn: black, strokes: 2, croquet: red, rules_exactly: [25]}
