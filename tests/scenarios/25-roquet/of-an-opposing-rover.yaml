name: A roquet on an opposing rover pays one stroke, which may be from under the foot
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: home-peg}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 1, croquet: black, rules_exactly: [25]}
  - croquet: foot
    send: [5, -2]
    distance: 1
    expect: {turn: black, strokes: 1, croquet: null, rules_exactly: [25]}
