name: So has one through a hoop that is not the partner's next
balls:
  red: {at: [1.8, 0], next: 5}
  black: {at: [-1, 2.2], next: 5}
  yellow: {at: [2.3, 0], next: 7}
  blue: {at: [1, 2.2], next: 5}
strokes:
  - call: [drive: yellow]
    angle: 0
    distance: 1.5
    expect: {turn: black, strokes: 1, rules_exactly: [9, 16], balls: {yellow: {next: 7, at: [2.3, 0]}}}
