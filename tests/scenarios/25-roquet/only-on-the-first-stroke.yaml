name: With two strokes in hand, only the first may be a roquet
balls:
  red: {at: [-0.3, -0.3], next: 4}
  black: {at: [0.407, 1.5], next: 5}
strokes:
  - call: [hoop: 4]
    angle: 45
    distance: 1
    expect: {turn: red, strokes: 2, rules_exactly: [24]}
  - angle: 90
    distance: 0.1
    expect: {turn: red, strokes: 1, rules_exactly: []}
  - call: [roquet: black]
    toward: [0.407, 1.5]
    distance: 1.5
    expect: {refused: true, turn: red, strokes: 1, rules_exactly: [25], text: straight after}
