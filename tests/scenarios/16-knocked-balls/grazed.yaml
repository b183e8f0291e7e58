name: A ball that is grazed by 1 mm goes back
balls:
  red: {at: [-2, 1.901], next: 5}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - angle: 180
    distance: 1.5
    expect: {turn: red, strokes: 1, tolerance: 0, rules_exactly: [16], balls: {red: {at: [-2, 1.901]}}}
