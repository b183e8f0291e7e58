name: Noticed at once, a stroke out of turn is undone whoever played it and whatever was called
balls:
  red: {at: [0, 0], next: 4}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - by: red
    noticed: at-once
    call: [hoop: 4]
    angle: 225
    distance: 0.5
    expect:
      refused: false
      turn: black
      strokes: 1
      rules_exactly: [8]
      balls: {red: {status: mouse, at: [0, 0]}}
