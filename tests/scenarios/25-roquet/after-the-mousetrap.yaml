name: A ball may roquet on the stroke after its first mousetrap
balls:
  red: {at: [-0.3, -0.3], next: 4}
  black: {at: [0.407, 1.5], next: 5}
strokes:
  - call: [hoop: 4]
    angle: 45
    distance: 1
    expect: {turn: red, strokes: 2, rules_exactly: [24]}
  - call: [roquet: black]
    toward: [0.407, 1.5]
    distance: 1.5
    expect: {refused: false, turn: red, strokes: 2, croquet: black, rules_exactly: [25]}
