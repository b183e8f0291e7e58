name: Hoop 14 and the home peg in one stroke finish the ball
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [3.4, 0], next: 14}
turn: black
strokes:
  - call: [hoop: 14]
    angle: 0
    distance: 2
    expect: {turn: null, strokes: 0, winner: black, rules_exactly: [19, 24, 26, 29]}
