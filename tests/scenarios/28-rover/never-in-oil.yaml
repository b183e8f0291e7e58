name: A rover is never in oil, and may leave forward
balls:
  red: {at: [2.8, 0], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [oil: red]
    angle: 180
    distance: 0.3
    expect: {refused: true, turn: red, strokes: 2, rules_exactly: [9, 28]}
  - angle: 180
    distance: 0.3
    expect: {turn: red, strokes: 1, rules_exactly: [], balls: {red: {status: lawn}}}
  - angle: 180
    distance: 0.5
    expect: {turn: black, strokes: 1, rules_exactly: [], balls: {red: {at: [2, 0]}}}
