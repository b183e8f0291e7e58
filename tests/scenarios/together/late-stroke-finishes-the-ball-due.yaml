name: The ball that was due is staked out of turn and has finished, so the turn moves on
balls:
  red: {at: [-5, -0.3], next: home-peg}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [0, 2.2], next: 5}
  blue: {at: [-5, -0.8], next: 6}
strokes:
  - by: blue
    noticed: late
    call: [stake: red]
    angle: 90
    distance: 1.6
    expect: {turn: black, strokes: 1, rules_exactly: [8, 19, 26], balls: {red: {status: finished}}}
