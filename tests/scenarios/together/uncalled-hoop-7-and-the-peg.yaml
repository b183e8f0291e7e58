name: With hoop 7 uncalled, the peg still pays its stroke
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-3.4, 0], next: 7}
turn: black
strokes:
  - angle: 180
    distance: 2
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [20, 26, 27]
      balls: {black: {next: 8, dead: true}}
