name: An uprooted hoop is judged first, so the fault is forgotten
balls:
  red: {at: [-1.45, -1.176], next: 3}
  black: {at: [-1, 2.2], next: 5}
strokes:
  - angle: 0
    speed: 7
    fault: push
    expect: {refused: false, turn: red, strokes: 1, rules_exactly: [18]}
