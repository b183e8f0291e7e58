name: A ball that glances off the far peg and goes out is dead, and gets no stroke
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-4.5, -0.06], next: far-peg}
turn: black
strokes:
  - angle: 180
    distance: 3
    expect: {turn: red, strokes: 1, rules_exactly: [17, 26, 27], balls: {black: {next: 8, dead: true}}}
