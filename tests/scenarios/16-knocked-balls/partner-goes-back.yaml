name: A partner goes back like an opponent
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-2, 2], next: 5}
turn: black
strokes:
  - angle: 180
    distance: 1.5
    expect: {turn: yellow, strokes: 1, rules_exactly: [16], balls: {blue: {at: [-2, 2]}}}
