name: The croqueted ball may be called into oil from under the foot
balls:
  red: {at: [-2.2, 0], next: 5}
  black: {at: [-1, 2], next: home-peg}
turn: {ball: black, croquet: red}
strokes:
  - croquet: foot
    send: [-5, 0]
    call: [oil: red]
    distance: 0.3
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [21, 25], balls: {red: {status: oil}}}
