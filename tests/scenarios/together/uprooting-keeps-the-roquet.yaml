name: The stroke is played again with the same rights
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    fault: uprooted
    expect:
      refused: false
      turn: red
      strokes: 1
      croquet: null
      rules_exactly: [18]
      balls: {black: {at: [2, -2]}}
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
