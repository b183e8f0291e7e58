# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Split strokes, ru: Разводка}
about:
  en: Take croquet, and stop each ball in its ring. Drag the markers there.
  ru: Крокетным ударом разведите шары по их кругам. Перетащите туда метки.
balls:
  red: {at: [0.2, -0.2], next: 6}
  black: {at: [0.7, -0.3], next: 9}
turn: {ball: red, croquet: black}
starts:  # taken in turn
  - black: [1.1, -0.4]
  - black: [0.9, -0.6]
  - black: [0.7, -0.3]
vary: {black: 0.15}  # the ball lies up to this far from its spot
goal:  # a ring for each ball, with this radius
  balls: {red: {at: [1.95, 0]}, black: {at: [3.2, -1.1]}}
  tolerance: 0.3
