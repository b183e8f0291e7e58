name: In doubles the turn goes round all four balls
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {status: in-hand}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7]}
  - pass: true
    expect: {turn: yellow, strokes: 1, rules_exactly: [7]}
  - pass: true
    expect: {turn: blue, strokes: 1, rules_exactly: [7]}
  - pass: true
    expect: {turn: red, strokes: 1, rules_exactly: [7]}
