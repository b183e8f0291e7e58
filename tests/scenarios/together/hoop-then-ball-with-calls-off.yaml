name: With calls off, a hoop run on the way to a ball pays as a hoop
options: {calls: false}
balls:
  red: {at: [-3.2, 0], next: 5}
  black: {at: [-2.2, 0], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - angle: 180
    distance: 1.3
    expect:
      refused: false
      turn: black
      strokes: 1
      croquet: null
      rules_exactly: [16, 24]
      text: ran hoop 6 (§24)
      balls: {black: {next: 7}, red: {at: [-3.2, 0]}}
