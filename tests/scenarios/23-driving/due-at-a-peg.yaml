name: A partner that is due at a peg has no hoop to be driven through
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-4.2, 0], next: 6}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-4.6, 0], next: far-peg}
turn: black
strokes:
  - call: [drive: blue]
    angle: 180
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [23], text: due at a peg}
