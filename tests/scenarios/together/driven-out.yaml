name: A driven partner that goes out keeps its hoop, and the turn ends
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-0.6, -1.25], next: 6}
  yellow: {at: [1, -2.2], next: 5}
  blue: {at: [-0.9, -1.25], next: 5}
turn: black
strokes:
  - call: [drive: blue]
    angle: 180
    speed: 5.5
    expect: {turn: yellow, strokes: 1, rules_exactly: [17, 23], balls: {blue: {next: 6, at: [-5.3, -1.25]}}}
