name: A striker that goes out after its roquet gets no croquet
balls:
  red: {at: [-2.095, 2], next: 5}
  black: {at: [-2, 1], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 90
    distance: 2.5
    expect: {turn: red, strokes: 1, croquet: null, rules_exactly: [17, 25]}
