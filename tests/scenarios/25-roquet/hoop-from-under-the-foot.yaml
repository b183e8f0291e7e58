name: A ball under the foot cannot run a hoop
balls:
  red: {at: [-2.2, 0], next: home-peg}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: foot
    send: [-5, 0]
    call: [hoop: 6]
    distance: 1
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [9, 25]}
