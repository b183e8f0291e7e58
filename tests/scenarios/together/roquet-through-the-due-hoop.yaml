name: A hoop run on the way spoils the roquet, and counts
balls:
  red: {at: [2.2, 0], next: 6}
  black: {at: [3.2, 0], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 1.3
    expect:
      turn: black
      strokes: 1
      rules_exactly: [9, 16, 20, 25]
      balls: {red: {next: 7}, black: {at: [3.2, 0]}}
