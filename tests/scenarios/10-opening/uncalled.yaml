name: An uncalled hoop 1 keeps the ball on the lawn
balls:
  red: {status: in-hand}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    distance: 1.3
    expect: {turn: black, strokes: 1, rules_exactly: [20], balls: {red: {next: 2, status: lawn}}}
