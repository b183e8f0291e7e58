name: A croqueted ball may go backward through a hoop
balls:
  red: {at: [-2.2, 0], next: 5}
  black: {at: [-3, 2], next: home-peg}
turn: {ball: black, croquet: red}
strokes:
  - croquet: foot
    send: [-3, 0]
    distance: 0.8
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [25]
      balls: {red: {next: 5, at: [-3, 0]}}
