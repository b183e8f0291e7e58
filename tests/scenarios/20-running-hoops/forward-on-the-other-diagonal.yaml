name: Forward on the other diagonal scores nothing
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.3, -0.3], next: 4}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 135
    distance: 1
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [20]
      text: on the wrong diagonal
      balls: {black: {next: 4, at: [-0.407, 0.407]}}
