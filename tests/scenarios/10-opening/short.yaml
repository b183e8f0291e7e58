name: A ball that stops short is taken off, and opens again next turn
balls:
  red: {status: in-hand}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 0.4
    expect: {turn: black, strokes: 1, rules_exactly: [10], balls: {red: {status: in-hand, next: 1}}}
  - pass: true
    expect: {turn: red, strokes: 1, rules_exactly: [7]}
  - call: [hoop: 1]
    angle: 0
    distance: 1.3
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 2}}}
