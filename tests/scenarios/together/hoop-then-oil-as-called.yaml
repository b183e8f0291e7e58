name: Calling the oil as well changes nothing
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 6, oil: red]
    angle: 0
    distance: 1.55
    expect: {turn: black, strokes: 1, rules_exactly: [21, 24], balls: {red: {next: 7, status: oil}}}
