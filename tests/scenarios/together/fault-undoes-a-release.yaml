name: After a backward pass the mouse that was freed goes back too
balls:
  red: {at: [0.07, 0.07], next: 4}
  black: {at: [-0.4, -0.4], next: 6}
turn: black
strokes:
  - angle: 45
    distance: 2.5
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [20]
      balls: {red: {next: 4, status: mouse}, black: {at: [-0.4, -0.4]}}
