name: The far peg counts only when it is due
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-4.5, 0], next: 7}
turn: black
strokes:
  - angle: 180
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {black: {next: 7, dead: false}}}
