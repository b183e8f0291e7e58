name: After a change of ends, a team opens from the other peg
red_home: east
balls:
  red: {at: [1, -2.2], next: 5}
  black: {status: in-hand}
turn: black
strokes:
  - call: [hoop: 1]
    angle: 0
    distance: 1.3
    expect: {turn: black, strokes: 1, rules_exactly: [24], balls: {black: {next: 2, at: [-3.3, 0]}}}
