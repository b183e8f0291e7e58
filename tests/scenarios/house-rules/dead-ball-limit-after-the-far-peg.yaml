name: The turn of the far peg is not counted. A pass, a touch and a fault each end a turn that is
options: {dead_ball_limit: true}
balls:
  red: {at: [4.5, 0], next: far-peg}
  black: {at: [0, 2], next: 5}
strokes:
  - toward: far-peg
    distance: 0.8
    expect: {rules_exactly: [26, 27], turn: red, strokes: 1, balls: {red: {dead: true}}}
  - angle: 90
    distance: 0.5
    expect: {rules_exactly: [], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - pass: true
    expect: {rules_exactly: [7], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - touch: true
    expect: {rules_exactly: [13], turn: black, strokes: 1, balls: {red: {dead: true}}}
  - pass: true
    expect: {rules_exactly: [7], turn: red, strokes: 1}
  - angle: 90
    distance: 0.5
    fault: push
    expect: {rules_exactly: [11, 12, 27], turn: black, strokes: 1, balls: {red: {dead: false}}}
