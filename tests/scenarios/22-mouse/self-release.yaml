name: With self-release a mouse gets out backward, and scores nothing
options: {self_release: true}
balls:
  red: {at: [0, 0], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 225
    distance: 0.5
    expect: {turn: black, strokes: 1, rules_exactly: [22], balls: {red: {next: 4, status: lawn}}}
