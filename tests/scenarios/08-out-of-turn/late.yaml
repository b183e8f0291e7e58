name: Noticed late, the hoop stands but earns nothing, and Black loses one turn
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2.8, 0], next: 2}
turn: {ball: red, strokes: 2}
strokes:
  - by: black
    noticed: late
    call: [hoop: 2]
    angle: 180
    distance: 0.8
    expect:
      refused: false
      turn: red
      strokes: 2
      rules_exactly: [8, 24]
      balls: {black: {next: 3, at: [2, 0]}}
  - pass: true
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [7], text: misses this turn}
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7]}
