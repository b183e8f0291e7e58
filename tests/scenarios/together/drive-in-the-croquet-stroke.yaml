name: A partner can be driven by a croquet stroke
balls:
  red: {at: [3, -2], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.2, 0], next: 6}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, croquet: yellow}
strokes:
  - croquet: foot
    send: [3, 0]
    call: [drive: yellow]
    distance: 0.8
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [23, 25], balls: {yellow: {next: 7}}}
