name: A team wins when its second ball finishes
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [4.5, 0], next: home-peg}
  yellow: {at: [1, -2.2], next: 5}
  blue: {status: finished}
turn: black
strokes:
  - angle: 0
    distance: 0.8
    expect: {turn: null, strokes: 0, winner: black, rules_exactly: [19, 26, 29]}
