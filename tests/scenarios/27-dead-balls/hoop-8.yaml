name: Running hoop 8 ends it
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [-4.2, 0], next: 8, dead: true}
turn: black
strokes:
  - call: [hoop: 8]
    angle: 0
    distance: 0.8
    expect:
      turn: black
      strokes: 1
      rules_exactly: [24]
      text: (§24). Black is no longer dead. Black gets one more stroke.
      balls: {black: {next: 9, dead: false}}
