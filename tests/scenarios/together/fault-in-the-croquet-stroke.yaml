name: After a fault the striker stays where it was placed
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: free
    send: [5, -2]
    angle: 180
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      croquet: null
      rules_exactly: [14]
      balls: {red: {at: [1.9, -2]}, black: {at: [2, -2]}}
