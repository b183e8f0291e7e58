name: A rover may not roquet one ball twice running, but may after another
balls:
  red: {at: [0, -2], next: home-peg}
  black: {at: [1, -2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [-0.5, -2], next: 5}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
  - croquet: foot
    send: [5, -2]
    distance: 1
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [25]}
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: twice running}
  - call: [roquet: blue]
    angle: 180
    distance: 1.6
    expect: {refused: false, turn: red, strokes: 2, croquet: blue, rules_exactly: [25]}
  - croquet: foot
    send: [-5, -2]
    distance: 1
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [25]}
  - call: [roquet: black]
    angle: 0
    distance: 3
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
