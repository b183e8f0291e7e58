name: Croquet is still due after a late stroke by a third ball
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2, -2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, croquet: black}
strokes:
  - by: blue
    noticed: late
    angle: 0
    distance: 0.5
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      rules_exactly: [8]
      text: is lost (§8). Blue made no point. Red to play.
