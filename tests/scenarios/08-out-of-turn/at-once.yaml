name: Noticed at once, the stroke is undone and Red keeps its strokes and its right to roquet
balls:
  red: {at: [1, -2], next: 6}
  black: {at: [2.8, 0], next: 2}
  yellow: {at: [2, -2], next: 6}
  blue: {at: [1, 2.2], next: 5}
turn: {ball: red, strokes: 2, may_roquet: true}
strokes:
  - by: black
    noticed: at-once
    call: [hoop: 2]
    angle: 180
    distance: 0.8
    expect:
      refused: false
      turn: red
      strokes: 2
      rules_exactly: [8]
      balls: {black: {next: 2, at: [2.8, 0]}}
  - call: [roquet: yellow]
    angle: 0
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 2, croquet: yellow, rules_exactly: [25]}
