name: If the spot is taken, the ball gets the nearest clear one along the line
balls:
  red: {at: [-2.03, 2.3], next: 5}
  black: {at: [-1.5, 2.45], next: 6}
turn: black
strokes:
  - toward: [-2, 2.5]
    distance: 1
    expect:
      turn: red
      strokes: 1
      tolerance: 0.001
      rules_exactly: [17]
      balls: {black: {at: [-1.93, 2.3]}, red: {at: [-2.03, 2.3]}}
