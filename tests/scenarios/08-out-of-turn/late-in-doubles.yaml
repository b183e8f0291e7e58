name: Only the offender loses a turn
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-3, 2], next: 6}
turn: black
strokes:
  - by: blue
    noticed: late
    angle: 180
    distance: 0.5
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [8], balls: {blue: {at: [-3.5, 2]}}}
  - pass: true
    expect: {turn: yellow, strokes: 1, rules_exactly: [7]}
  - pass: true
    expect: {turn: red, strokes: 1, rules_exactly: [7]}
