name: Under the foot a rover stays put, and keeps its second stroke
balls:
  red: {at: [1, -2], next: home-peg}
  black: {at: [2, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [5, -2]
    distance: 1
    expect:
      refused: false
      turn: red
      strokes: 1
      tolerance: 0.0001
      rules_exactly: [25]
      balls: {red: {at: [1.9, -2]}, black: {at: [3, -2]}}
