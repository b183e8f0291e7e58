name: When the only other balls have finished or are mice, a mouse may get out alone
balls:
  red: {at: [-4.5, 0], next: home-peg}
  black: {at: [-0.06, -0.06], next: 4}
  yellow: {at: [0.06, 0.06], next: 4}
  blue: {status: finished}
strokes:
  - angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [19, 26], balls: {red: {status: finished}}}
