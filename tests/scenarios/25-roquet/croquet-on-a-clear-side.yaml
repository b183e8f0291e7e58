name: The striker must be placed clear of other balls, and on the lawn
balls:
  red: {at: [-1.85, 2.45], next: 5}
  black: {at: [-1, 2], next: 6}
  yellow: {at: [-2, 2.45], next: 5}
  blue: {at: [0, -2.2], next: 5}
turn: {ball: black, croquet: yellow}
strokes:
  - croquet: free
    send: [-5, 2.45]
    distance: 1
    expect: {refused: true, turn: black, strokes: 2, rules_exactly: [25], text: must be placed touching}
  - croquet: free
    send: [-2, 0]
    distance: 1
    expect: {refused: true, turn: black, strokes: 2, rules_exactly: [25], text: must be placed touching}
  - croquet: free
    from: [-2.2, 2.45]
    angle: 270
    distance: 1
    expect: {refused: true, turn: black, strokes: 2, rules_exactly: [25], text: must be placed touching}
