name: A stroke that does nothing uses one of two
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 180
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: []
      text: Black made no point. Black has one stroke left.
