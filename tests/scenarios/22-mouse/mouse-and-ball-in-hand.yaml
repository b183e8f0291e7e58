name: A ball in hand is not a mouse, so the mouse still waits
balls:
  red: {at: [0, 0], next: 4}
  black: {status: in-hand}
turn: black
strokes:
  - pass: true
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [7]}
