name: So is a mouse
options: {self_release: true}
balls:
  red: {at: [0, 0], next: 4}
  black: {at: [0.13, 0.13], next: 5}
strokes:
  - angle: 225
    distance: 0.5
    expect: {turn: black, strokes: 1, rules_exactly: [22], balls: {red: {status: lawn}}}
