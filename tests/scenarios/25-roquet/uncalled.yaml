name: An uncalled hit is a plain stroke
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - angle: 0
    distance: 1.9
    expect: {turn: black, strokes: 1, croquet: null, rules_exactly: [16], balls: {black: {at: [2, -2]}}}
