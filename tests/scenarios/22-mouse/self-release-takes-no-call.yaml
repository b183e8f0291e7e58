name: The stroke out of the mousetrap takes no call
options: {self_release: true}
balls:
  red: {at: [0, 0], next: 4}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - call: [hoop: 4]
    angle: 45
    distance: 0.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [21, 22]}
