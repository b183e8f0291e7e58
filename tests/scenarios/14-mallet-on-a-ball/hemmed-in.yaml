name: Two balls leave 20° of aim, so the mallet is excused
# A ball 5 mm away spoils 45° either side of itself, and 59° either side of the opposite way.
balls:
  red: {at: [-1, -2.2], next: 5}
  black: {at: [-2, 1.8], next: 6}
  yellow: {at: [-2.105, 1.8], next: 5}
  blue: {at: [-1.9641, 1.7013], next: 5}
turn: {ball: black, strokes: 2}
strokes:
  - angle: 90
    distance: 0.3
    expect: {turn: black, strokes: 1, rules_exactly: [], balls: {black: {at: [-2, 2.1]}}}
