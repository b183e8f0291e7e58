name: A ball that is not in the game cannot play
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - by: yellow
    noticed: late
    angle: 180
    distance: 0.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [8]}
