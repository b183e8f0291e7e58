name: A rover that meets a dead ball after its peg has finished
balls:
  red: {at: [-4.8, 0], next: home-peg}
  black: {at: [-4.4, 0], next: 8, dead: true}
strokes:
  - angle: 180
    speed: 3
    expect: {turn: null, strokes: 0, winner: red, rules_exactly: [16, 19, 26, 29]}
