name: A plain ball that roqueted a plain ball may not play from under the foot
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 1.5
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: red
      rules_exactly: [25]
      text: now takes croquet
  - croquet: foot
    send: [-5, 2]
    distance: 1
    expect: {refused: true, turn: black, strokes: 2, croquet: red, rules_exactly: [25]}
