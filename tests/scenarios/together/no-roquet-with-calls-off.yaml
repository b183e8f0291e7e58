name: If it could not, the ball is only knocked
options: {calls: false}
balls:
  red: {at: [-2, 2], next: 4}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, strokes: 2, may_roquet: true}
strokes:
  - angle: 180
    distance: 1.5
    expect: {refused: false, turn: black, strokes: 1, croquet: null, rules_exactly: [16]}
