name: A partner cannot be staked, nor a ball in hand
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [5, 0.8], next: 6}
  yellow: {status: in-hand}
  blue: {at: [5, 0.3], next: home-peg}
turn: black
strokes:
  - call: [stake: blue]
    angle: 270
    distance: 1.6
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [26]}
  - call: [stake: yellow]
    angle: 270
    distance: 1.6
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [26]}
