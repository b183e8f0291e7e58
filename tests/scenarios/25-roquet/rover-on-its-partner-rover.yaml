name: A rover gets two from its partner rover
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: home-peg}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-2, 2], next: home-peg}
turn: black
strokes:
  - call: [roquet: blue]
    angle: 180
    distance: 1.5
    expect: {refused: false, turn: black, strokes: 2, croquet: blue, rules_exactly: [25]}
