name: A knocked ball can uproot a hoop
balls:
  red: {at: [1.5, 1.176], next: 5}
  black: {at: [1.7, 1.176], next: 3}
turn: black
strokes:
  - angle: 180
    speed: 8
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [18]
      balls: {black: {at: [1.7, 1.176]}, red: {at: [1.5, 1.176]}}
