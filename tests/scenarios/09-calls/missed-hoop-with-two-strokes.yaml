name: The second stroke survives a missed hoop
balls:
  red: {at: [2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [hoop: 6]
    angle: 0
    distance: 0.3
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [9], balls: {red: {next: 6}}}
