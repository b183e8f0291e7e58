name: A late stroke out of turn can win the game
balls:
  red: {at: [-4.5, 0], next: home-peg}
  black: {at: [-1, 2], next: 6}
turn: black
strokes:
  - by: red
    noticed: late
    angle: 180
    distance: 0.8
    expect: {turn: null, strokes: 0, winner: red, rules_exactly: [8, 19, 26, 29]}
