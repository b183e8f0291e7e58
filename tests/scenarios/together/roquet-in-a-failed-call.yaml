name: A good roquet in a failed call moves the target, and pays nothing
balls:
  red: {at: [0, -2], next: 6}
  black: {at: [1, -2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [3, -2], next: 5}
turn: {ball: red, strokes: 2, may_roquet: true}
strokes:
  - call: [roquet: black, chain: [black, blue]]
    angle: 0
    distance: 1.9
    expect:
      turn: black
      strokes: 1
      croquet: null
      tolerance: 0.1
      rules_exactly: [9, 25]
      balls: {black: {at: [1.45, -2]}}
