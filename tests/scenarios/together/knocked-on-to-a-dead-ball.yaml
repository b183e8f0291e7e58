name: An opponent that is knocked on to a dead ball is killed, though its move does not stand
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-1.5, 2], next: 9}
  blue: {at: [-1.9, 2], next: 8, dead: true}
turn: black
strokes:
  - angle: 180
    distance: 1.5
    expect:
      turn: yellow
      strokes: 1
      rules_exactly: [16, 27]
      balls: {yellow: {status: in-hand, next: 1}, blue: {dead: true, at: [-1.9, 2]}}
