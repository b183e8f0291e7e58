name: A call about a ball that never moves has failed
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-2.5, 0], next: 5}
  blue: {at: [0, 0], next: 5}
turn: {ball: black, strokes: 2}
strokes:
  - call: [release: blue, oil: yellow]
    angle: 180
    distance: 0.2
    expect: {refused: false, turn: black, strokes: 1, rules_exactly: [9]}
  - call: [chain: [yellow, red]]
    angle: 180
    distance: 0.2
    expect: {turn: yellow, strokes: 1, rules_exactly: [9]}
