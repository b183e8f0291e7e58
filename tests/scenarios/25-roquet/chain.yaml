name: A ball that the croqueted ball touches as called stays where it stops
balls:
  red: {at: [0, -2], next: home-peg}
  black: {at: [1, -2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [1.5, -2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - croquet: foot
    send: [5, -2]
    call: [chain: [black, blue]]
    distance: 1.5
    expect:
      refused: false
      turn: red
      strokes: 1
      tolerance: 0.15
      rules_exactly: [25]
      balls: {blue: {at: [2, -2]}}
