name: A croqueted ball that stops in the mousetrap is a mouse
balls:
  red: {at: [3, -2], next: home-peg}
  black: {at: [-0.3, -0.3], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [0, 0]
    distance: 0.424
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [22, 25], balls: {black: {status: mouse}}}
  - pass: true
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [7]}
