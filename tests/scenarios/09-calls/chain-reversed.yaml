name: A chain fails if it was the other ball that was set moving
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-1.5, 2], next: 5}
  blue: {at: [-1.8, 2], next: 5}
turn: black
strokes:
  - call: [chain: [blue, yellow]]
    angle: 180
    distance: 1.2
    expect: {turn: yellow, strokes: 1, rules_exactly: [9, 16]}
