name: A ball that stops in the mousetrap is a mouse, and is skipped
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.3, 0.3], next: 4}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 225
    distance: 0.424
    expect: {turn: red, strokes: 1, rules_exactly: [22], balls: {black: {next: 4, status: mouse}}}
  - pass: true
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [7], text: is a mouse and misses its turn}
