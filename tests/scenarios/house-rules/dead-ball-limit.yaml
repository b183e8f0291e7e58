name: By agreement, a ball that ends its last turn dead comes back to life, and its touch is harmless
options: {dead_ball_limit: true}
balls:
  red: {at: [3.85, 0], next: 8, dead: true, dead_turns_left: 1}
  black: {at: [3.85, 1], next: 14}
strokes:
  - pass: true
    expect: {rules_exactly: [7, 27], turn: black, strokes: 1, balls: {red: {dead: false, next: 8, at: [3.85, 0]}}}
  - toward: red
    distance: 1.2
    expect: {rules_exactly: [16], turn: red, strokes: 1, balls: {black: {next: 14, status: lawn}}}
