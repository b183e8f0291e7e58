name: A pass ends the turn, with both strokes
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7], balls: {red: {at: [2, -2]}}}
