name: A drive is not a hoop of the striker's, so no roquet may follow
balls:
  red: {at: [1.8, 0], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.3, 0], next: 6}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [drive: yellow]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [23], balls: {yellow: {next: 7}}}
  - call: [roquet: black]
    toward: [-1, 2.2]
    distance: 5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25]}
