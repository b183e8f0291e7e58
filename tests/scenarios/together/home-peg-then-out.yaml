name: A ball that glances off its home peg and goes out has finished
balls:
  red: {at: [-4.5, 0.06], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 3
    expect: {turn: null, strokes: 0, winner: red, rules_exactly: [19, 26, 29]}
