name: A peg is never uprooted
balls:
  red: {at: [5, -0.2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 90
    speed: 7
    expect: {turn: black, strokes: 1, rules_exactly: [17], balls: {red: {at: [5, -2.3]}}}
