name: Staking the opponent's last rover wins the game for the opponent
balls:
  red: {at: [-5, 0.3], next: home-peg}
  black: {at: [-5, 0.8], next: 6}
turn: black
strokes:
  - call: [stake: red]
    angle: 270
    distance: 1.6
    expect: {turn: null, strokes: 0, winner: red, rules_exactly: [19, 26, 29]}
