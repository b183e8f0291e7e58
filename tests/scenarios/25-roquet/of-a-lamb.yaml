name: A ball that is due the mousetrap is still a lamb
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 4}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: is a lamb}
