name: A rover gets one stroke from an opposing rover
balls:
  red: {at: [-2, 2], next: home-peg}
  black: {at: [-1, 2], next: home-peg}
turn: black
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 1.5
    expect: {refused: false, turn: black, strokes: 1, croquet: red, rules_exactly: [25]}
