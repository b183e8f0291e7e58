name: The thinnest hit is a roquet
balls:
  red: {at: [-2, 1.901], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, strokes: 2, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 1.5
    expect: {refused: false, turn: black, strokes: 2, croquet: red, rules_exactly: [25]}
