name: It does so even from the far gate
options: {self_release: true}
balls:
  red: {at: [0.07, 0.07], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 45
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [21]
      balls: {red: {next: 4, status: mouse, at: [0.07, 0.07]}}
