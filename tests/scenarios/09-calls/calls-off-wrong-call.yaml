name: With calls off, a call is not heard and cannot fail
options: {calls: false}
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2, 0], next: 6}
turn: black
strokes:
  - call: [hoop: 7]
    angle: 180
    distance: 0.3
    expect: {turn: red, strokes: 1, rules_exactly: []}
