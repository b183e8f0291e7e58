name: After an uprooted hoop croquet is still due
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: free
    send: [-5, 2]
    distance: 1
    fault: uprooted
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: red
      rules_exactly: [18]
      balls: {red: {at: [-2, 2]}}
