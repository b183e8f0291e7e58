# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Taking position, ru: Выход на позицию}
about:
  en: Stop in the ring in front of hoop 3. It is all in the strength.
  ru: Остановите шар в круге перед воротцами 3. Всё решает сила удара.
balls:
  red: {at: [-2.1, 0], next: 3}
  black: in-hand
starts:  # taken in turn
  - red: [-2.1, 0]
  - red: [-3.4, -1.8]
  - red: [-1.5, 0.6]
  - red: [-3.8, -0.6]
  - red: [-2.2, 1.3]
vary: 0.15  # each ball lies up to this far from its spot
goal: {balls: {red: {at: [-1.8, -1.25]}}, tolerance: 0.25}  # a ring with this radius
