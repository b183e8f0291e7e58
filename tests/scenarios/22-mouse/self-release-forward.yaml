name: A mouse that leaves forward goes back
options: {self_release: true}
balls:
  red: {at: [0, 0], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 45
    distance: 0.5
    expect:
      turn: black
      strokes: 1
      rules_exactly: [21]
      text: must leave the mousetrap backward
      balls: {red: {next: 4, status: mouse, at: [0, 0]}}
