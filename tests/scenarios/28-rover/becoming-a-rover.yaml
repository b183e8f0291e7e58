name: Hoop 14 makes a rover
balls:
  red: {at: [-3.4, 0], next: 14}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 14]
    angle: 180
    distance: 0.8
    expect: {turn: red, strokes: 1, rules_exactly: [24], text: is now a rover, balls: {red: {next: home-peg}}}
