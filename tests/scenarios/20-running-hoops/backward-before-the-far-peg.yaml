name: Until the far peg is made, forward is still towards it
balls:
  red: {at: [4.1, 0], next: far-peg}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 180
    distance: 0.8
    expect: {turn: black, strokes: 1, rules_exactly: [20], balls: {red: {at: [4.1, 0]}}}
