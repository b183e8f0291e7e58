name: A called hoop earns a stroke though the croqueted ball did not move
balls:
  red: {at: [-2.2, -0.1], next: 9}
  black: {at: [-3, 2], next: 6}
turn: {ball: black, croquet: red}
strokes:
  - croquet: free
    send: [-2.2, -1]
    angle: 179
    call: [hoop: 6]
    distance: 0.8
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [24, 25]
      balls: {black: {next: 7}, red: {at: [-2.2, -0.1]}}
