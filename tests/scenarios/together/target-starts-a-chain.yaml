name: Contacts between other balls do not spoil a roquet
balls:
  red: {at: [0, -2], next: 6}
  black: {at: [1, -2], next: 5}
  yellow: {at: [1.4, -2], next: 5}
  blue: {at: [1.55, -2], next: 5}
turn: {ball: red, may_roquet: true}
strokes:
  - call: [roquet: black]
    angle: 0
    distance: 2.3
    expect:
      refused: false
      turn: red
      strokes: 2
      croquet: black
      rules_exactly: [16, 25]
      balls: {yellow: {at: [1.4, -2]}, blue: {at: [1.55, -2]}}
