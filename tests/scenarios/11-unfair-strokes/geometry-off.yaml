name: With mallet faults off, only a push that was seen counts
options: {mallet_faults: false}
balls:
  red: {at: [2, -2], next: 6}
  black: {at: [2.11, -2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - angle: 0
    distance: 0.2
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [16]}
  - angle: 90
    distance: 0.5
    fault: push
    expect: {turn: black, strokes: 1, rules_exactly: [11, 12]}
