name: A chain fails if the first ball stops short
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-1.5, 2], next: 5}
  blue: {at: [-2.8, 2], next: 5}
turn: black
strokes:
  - call: [chain: [yellow, blue]]
    angle: 180
    distance: 1.5
    expect: {turn: yellow, strokes: 1, rules_exactly: [9, 16]}
