name: A late stroke out of turn that is a fault goes back, and still costs a turn
balls:
  red: {at: [-2.2, 0], next: 2}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - by: red
    noticed: late
    angle: 180
    distance: 0.8
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [8, 20], balls: {red: {at: [-2.2, 0]}}}
  - pass: true
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [7]}
