name: Touching another ball does not meet a call of touch
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2, -2], next: 5}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [touch: black]
    angle: 0
    distance: 1.5
    expect: {turn: black, strokes: 1, rules_exactly: [9, 16]}
