name: A finished ball has no turn
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
  yellow: {status: finished}
  blue: {status: in-hand}
turn: black
strokes:
  - pass: true
    expect: {turn: blue, strokes: 1, rules_exactly: [7]}
