name: The rebound through hoop 14 undoes nothing
lawn_speed: 13
balls:
  red: {at: [1, -2.2], next: 5}
  black: {at: [3.6, 0], next: 14}
turn: black
strokes:
  - call: [hoop: 14]
    angle: 0
    speed: 6.5
    expect: {turn: null, strokes: 0, winner: black, rules_exactly: [19, 24, 26, 29]}
