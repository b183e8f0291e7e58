name: So does a stroke with the handle
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 0.8
    fault: handle
    expect: {turn: black, strokes: 1, rules_exactly: [11, 12], balls: {red: {next: 6, at: [2.2, 0]}}}
