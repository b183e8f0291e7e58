name: One that is noticed at once cannot
balls:
  red: {at: [-4.5, 0], next: home-peg}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - by: red
    noticed: at-once
    angle: 180
    distance: 0.8
    expect:
      refused: false
      turn: black
      strokes: 1
      winner: null
      rules_exactly: [8]
      balls: {red: {next: home-peg, at: [-4.5, 0]}}
