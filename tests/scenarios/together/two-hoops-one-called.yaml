name: "Two hoops run and one called: both count, and pay one stroke"
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: black
strokes:
  - call: [hoop: 6]
    angle: 180
    distance: 2
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [20, 24]
      balls: {black: {next: far-peg}}
