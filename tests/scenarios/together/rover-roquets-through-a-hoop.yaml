name: A rover may roquet through any hoop
balls:
  red: {at: [2.2, 0], next: home-peg}
  black: {at: [3.2, 0], next: 5}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.3
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
