name: The ball may not start behind its peg, or from the other end
balls:
  red: {at: [1, -2.2], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - from: [5.1, -0.1]
    angle: 180
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [10]}
  - from: [-4.6, 0]
    angle: 0
    distance: 1.3
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [10]}
