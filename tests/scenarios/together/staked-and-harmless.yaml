name: One that has hit its home peg kills nothing more
balls:
  red: {at: [-4.8, 0], next: 8, dead: true}
  black: {at: [-4.4, 0], next: 9}
strokes:
  - angle: 180
    speed: 3
    expect:
      turn: black
      strokes: 1
      rules_exactly: [16, 26]
      balls: {red: {status: in-hand, next: 1}, black: {next: 9, at: [-4.4, 0]}}
