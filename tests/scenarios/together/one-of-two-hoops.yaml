name: "Two hoops called and one run: it counts, and the turn ends"
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: {ball: black, strokes: 2}
strokes:
  - call: [hoop: 6, hoop: 7]
    angle: 180
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [9, 24], balls: {black: {next: 7}}}
