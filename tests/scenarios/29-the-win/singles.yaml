name: The first ball to finish wins, and no stroke may follow
balls:
  red: {at: [-4.5, 0], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 0.8
    expect:
      turn: null
      strokes: 0
      winner: red
      rules_exactly: [19, 26, 29]
      balls: {red: {status: finished}}
  - angle: 0
    distance: 1
    expect: {refused: true, turn: null, strokes: 0, winner: red, rules_exactly: [29]}
  - pass: true
    expect: {refused: true, turn: null, strokes: 0, rules_exactly: [29]}
