format: 3
name: In front, and then through
balls:
  red: {at: [2.3, 0.9], next: 6}
  black: {at: [-3, 1.5], next: 6}
turn: {ball: red, strokes: 2}
strokes:
  - {toward: [2.1, 0], distance: 0.92}
  - {call: [hoop: 6], toward: [2.5, 0], distance: 1}
puzzle:
  goal: {balls: {red: {next: 7}}}
  idea: spare_stroke
  obvious:
    - {toward: [2.5, 0], distance: 1.5}
    - {toward: [2.5, 0], distance: 1.5}
