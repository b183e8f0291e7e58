name: A lamb may not roquet, even after a hoop
balls:
  red: {at: [-0.5, 1.25], next: 5}
  black: {at: [1.6, 1.25], next: 3}
turn: black
strokes:
  - call: [hoop: 3]
    angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [24]}
  - call: [roquet: red]
    angle: 180
    distance: 2
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: may not roquet until}
