name: Self-release is for singles only
options: {self_release: true}
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-2, 2], next: 6}
  yellow: {at: [0, 0], next: 4}
  blue: {status: in-hand}
turn: black
strokes:
  - pass: true
    expect: {turn: blue, strokes: 1, rules_exactly: [7]}
