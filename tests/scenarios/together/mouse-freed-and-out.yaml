name: A freed mouse that goes out has made the mousetrap, and the turn ends
balls:
  red: {at: [-0.3, -0.22], next: home-peg}
  black: {at: [0, 0], next: 11}
turn: {ball: red, strokes: 2}
strokes:
  - toward: [0, 0.004]
    speed: 5
    expect: {turn: black, strokes: 1, rules_exactly: [17, 22], balls: {black: {next: 12, status: lawn}}}
