name: An uncalled mousetrap counts, and ends the turn
balls:
  red: {at: [-0.3, -0.3], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 45
    distance: 1
    expect: {turn: black, strokes: 1, rules_exactly: [20], balls: {red: {next: 5}}}
