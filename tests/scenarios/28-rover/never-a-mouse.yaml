name: A rover is never a mouse
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [0.3, 0.3], next: home-peg}
turn: black
strokes:
  - angle: 225
    distance: 0.424
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {black: {status: lawn}}}
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7]}
