name: A roquet comes first in its call, and no hoop goes with it
balls:
  red: {at: [-2, 2], next: 5}
  black: {at: [-1, 2], next: 6}
turn: {ball: black, may_roquet: true}
strokes:
  - call: [touch: red, roquet: red]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: must come first}
  - call: [roquet: red, hoop: 6]
    angle: 180
    distance: 1.5
    expect: {refused: true, turn: black, strokes: 1, rules_exactly: [25], text: and a hoop}
