name: A hoop called in the croquet stroke pays one stroke, and gives a new roquet on the same ball
balls:
  red: {at: [3, -2], next: 5}
  black: {at: [1.1, 1.25], next: 9}
turn: {ball: red, croquet: black}
strokes:
  - croquet: free
    send: [5, 1.25]
    call: [hoop: 5]
    distance: 3
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [24, 25], balls: {red: {next: 6}}}
  - call: [roquet: black]
    angle: 0
    distance: 2
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
