name: A ball that the target knocks uncalled goes back, and the roquet is good
balls:
  red: {at: [0, -2], next: 6}
  black: {at: [1, -2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [1.4, -2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 2
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      tolerance: 0
      rules_exactly: [16, 25]
      balls: {blue: {at: [1.4, -2]}}
