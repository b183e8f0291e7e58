name: The far peg counts in a failed call, and the turn ends
balls:
  red: {at: [4.5, 0], next: far-peg}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [hoop: 8]
    angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [9, 26, 27], balls: {red: {next: 8, dead: true}}}
