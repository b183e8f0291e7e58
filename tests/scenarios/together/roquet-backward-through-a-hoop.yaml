name: A backward pass on the way is a fault
balls:
  red: {at: [2.2, 0], next: 10}
  black: {at: [3.2, 0], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.3
    expect:
      turn: black
      strokes: 1
      rules_exactly: [20]
      balls: {red: {at: [2.2, 0]}, black: {at: [3.2, 0]}}
