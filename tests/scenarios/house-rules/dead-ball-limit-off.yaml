name: By the book, a ball stays dead for as long as it waits
balls:
  red: {at: [3.85, 0], next: 8, dead: true}
  black: {at: [3.85, 1], next: 14}
strokes:
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
