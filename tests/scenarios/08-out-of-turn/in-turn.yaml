name: A stroke by the ball that is due is not out of turn
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - by: red
    noticed: late
    call: [hoop: 6]
    angle: 0
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [24], balls: {red: {next: 7}}}
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7]}
