name: A ball touched after the called hoop does not spoil the call, but may not be roqueted next
balls:
  red: {at: [0.9, 1.25], next: 5}
  black: {at: [1.7, 1.349], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [3, 2.2], next: 5}
strokes:
  - call: [hoop: 5]
    angle: 0
    distance: 2.1
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [16, 24], balls: {red: {next: 6}}}
  - call: [roquet: black]
    toward: [1.7, 1.349]
    distance: 2
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: after the hoop}
  - call: [roquet: blue]
    toward: [3, 2.2]
    distance: 1.3
    expect: {refused: false, turn: red, strokes: 2, croquet: blue, rules_exactly: [25]}
