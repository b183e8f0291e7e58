name: A croqueted opponent that hits its home peg is staked without a call
balls:
  red: {at: [-4.5, 0], next: 12}
  black: {at: [-3, 2], next: home-peg}
turn: {ball: black, croquet: red}
strokes:
  - croquet: foot
    send: [-5, 0]
    distance: 0.8
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [25, 26]
      balls: {red: {status: in-hand, next: 1}}
