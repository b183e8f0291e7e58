name: A ball in hand cannot be touched
balls:
  red: {status: in-hand}
  black: {at: [-2, 2], next: 6}
turn: black
strokes:
  - call: [touch: red]
    angle: 180
    distance: 0.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [9], text: not on the lawn}
