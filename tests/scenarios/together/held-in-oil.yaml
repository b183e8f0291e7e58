name: A ball under the foot cannot be called into oil, but is in oil if it was placed there
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2.6, 0], next: home-peg}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [5, 0]
    call: [oil: red]
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [9, 25]}
  - croquet: foot
    send: [5, 0]
    distance: 0.5
    expect: {turn: black, strokes: 1, rules_exactly: [21, 25], balls: {red: {status: oil, at: [2.5, 0]}}}
