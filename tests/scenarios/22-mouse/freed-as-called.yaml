name: A called release pays nothing, and uses one stroke
balls:
  red: {at: [-0.17, -0.17], next: 6}
  black: {at: [-0.08, -0.08], next: 4}
turn: {ball: red, strokes: 2}
strokes:
  - call: [release: black]
    angle: 45
    distance: 0.45
    expect:
      refused: false
      turn: red
      strokes: 1
      rules_exactly: [22]
      balls: {black: {next: 5, status: lawn}}
