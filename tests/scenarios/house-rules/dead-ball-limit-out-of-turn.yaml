name: A stroke out of turn that stands is counted in place of the turn that it costs
options: {dead_ball_limit: true}
balls:
  red: {at: [4.5, 0], next: far-peg}
  black: {at: [0, 2], next: 5}
turn: black
strokes:
  - by: red
    noticed: late
    toward: far-peg
    distance: 0.8
    expect: {rules_exactly: [8, 26, 27], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7, 27], turn: black, strokes: 1, balls: {red: {dead: false}}}
