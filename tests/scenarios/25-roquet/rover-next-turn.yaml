name: In its next turn a rover may roquet the same ball again
balls:
  red: {at: [0, -2], next: home-peg}
  black: {at: [1, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [5, -2]
    distance: 1
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [25]}
  - pass: true
    expect: {turn: black, strokes: 1, rules_exactly: [7]}
  - pass: true
    expect: {turn: red, strokes: 1, rules_exactly: [7]}
  - call: [roquet: black]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
