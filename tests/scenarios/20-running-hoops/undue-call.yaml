name: A hoop that is not due cannot be called
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: black
strokes:
  - call: [hoop: 7]
    angle: 180
    distance: 2
    expect:
      refused: true
      turn: black
      strokes: 1
      rules_exactly: [20]
      balls: {black: {next: 6, at: [-2.2, 0]}}
  - call: [hoop: 7, hoop: 6]
    angle: 180
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [20]}
  - call: [hoop: 6, hoop: 6]
    angle: 180
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [20]}
