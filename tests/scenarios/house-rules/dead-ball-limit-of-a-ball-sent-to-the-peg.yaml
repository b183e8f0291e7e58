name: A ball that another sends on to the far peg has three turns of its own
options: {dead_ball_limit: true}
balls:
  red: {at: [3, 1], next: 6}
  black: {at: [-4.5, 0.5], next: far-peg}
turn: {ball: red, croquet: black, strokes: 1}
strokes:
  - croquet: free
    send: [-5, 0]
    distance: 1
    expect: {rules_exactly: [25, 26, 27], turn: black, strokes: 1, balls: {black: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1, balls: {black: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1, balls: {black: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7, 27], turn: red, strokes: 1, balls: {black: {dead: false}}}
