name: A croqueted ball that does not move was not touched, and its oil is nothing new
balls:
  red: {at: [-2.5, 0], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: free
    send: [-5, 0]
    call: [touch: red]
    angle: 271
    distance: 0.5
    expect: {turn: red, strokes: 1, rules_exactly: [9, 25], balls: {red: {status: oil, at: [-2.5, 0]}}}
