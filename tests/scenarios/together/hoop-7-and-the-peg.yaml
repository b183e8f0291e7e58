name: Hoop 7 and the far peg pay two strokes, but a dead ball may not roquet
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-3.4, 0], next: 7}
turn: black
strokes:
  - call: [hoop: 7]
    angle: 180
    distance: 2
    expect:
      refused: false
      turn: black
      strokes: 2
      rules_exactly: [24, 26, 27]
      balls: {black: {next: 8, dead: true}}
  - call: [roquet: red]
    toward: [1, -2.2]
    distance: 7
    expect: {refused: true, turn: black, strokes: 2, rules_exactly: [25], text: is dead and may not roquet}
