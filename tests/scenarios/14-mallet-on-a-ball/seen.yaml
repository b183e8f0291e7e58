name: With mallet faults off, only a touch that was seen counts
options: {mallet_faults: false}
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [1.85, -2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: []}
  - angle: 0
    distance: 0.5
    fault: other-ball
    expect: {turn: black, strokes: 1, rules_exactly: [14], balls: {red: {at: [2.5, -2]}}}
