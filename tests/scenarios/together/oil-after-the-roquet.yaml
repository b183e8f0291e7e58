name: A striker that stops in a hoop after its roquet is not in oil, unless it is not lifted after all
balls:
  red: {at: [-2.45, 0], next: 5}
  black: {at: [-1.2, 0], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [roquet: red]
    angle: 180
    distance: 2
    expect:
      refused: false
      turn: black
      strokes: 2
      croquet: red
      rules_exactly: [25]
      balls: {black: {status: lawn}}
  - touch: true
    expect: {turn: red, strokes: 1, rules_exactly: [13, 21], balls: {black: {status: oil}}}
