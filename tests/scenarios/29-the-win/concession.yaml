name: A team may concede
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - concede: true
    expect: {turn: null, strokes: 0, winner: black, rules_exactly: [29]}
