name: A hoop counts though the ball goes out, and the turn ends
balls:
  red: {at: [0.9, 1.25], next: 5}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 5]
    angle: 0
    distance: 6
    expect: {turn: black, strokes: 1, rules_exactly: [17, 24], balls: {red: {next: 6, at: [5.3, 1.25]}}}
