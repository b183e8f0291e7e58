name: A called chain comes off, and both knocked balls go back
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-1.5, 2], next: 5}
  blue: {at: [-1.8, 2], next: 5}
turn: black
strokes:
  - call: [chain: [yellow, blue]]
    angle: 180
    distance: 1.5
    expect:
      turn: yellow
      strokes: 1
      rules_exactly: [16]
      balls: {yellow: {at: [-1.5, 2]}, blue: {at: [-1.8, 2]}}
