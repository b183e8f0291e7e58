name: Calling oil and running the hoop fails the call, so the turn ends
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
turn: {ball: red, strokes: 2}
strokes:
  - call: [oil: red]
    angle: 0
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [9, 20], balls: {red: {next: 7}}}
