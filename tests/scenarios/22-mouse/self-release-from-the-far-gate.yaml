name: From the far gate, the way out is back through the whole mousetrap
options: {self_release: true}
balls:
  red: {at: [0.07, 0.07], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 225
    distance: 0.6
    expect: {turn: black, strokes: 1, rules_exactly: [22], balls: {red: {next: 4, status: lawn}}}
