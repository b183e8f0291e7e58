name: Hitting the far peg a second time is nothing
balls:
  red: {at: [4.5, 0], next: 8, dead: true}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [], balls: {red: {next: 8, dead: true}}}
