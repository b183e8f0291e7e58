name: Two balls leave 42° of aim, so the mallet is not excused
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-2, 1.8], next: 6}
  yellow: {at: [-2.105, 1.8], next: 5}
  blue: {at: [-1.9398, 1.714], next: 5}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 90
    distance: 0.3
    expect: {turn: yellow, strokes: 1, rules_exactly: [14], balls: {black: {at: [-2, 1.8]}}}
