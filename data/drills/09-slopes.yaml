# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Reading the slope, ru: Игра на склоне}
about:
  en: Stop in the ring, across the slope, up it and down it. The guide is short, so the allowance is yours.
  ru: Остановите шар в круге, играя поперёк склона, вверх и вниз. Подсказка короткая, поправку берите сами.
court: hillside  # a drill on a slope is played with the short guide
balls:
  red: {at: [-4.4, -0.9], next: 3}
  black: in-hand
starts:  # taken in turn
  - red: [-4.4, -0.9]
  - red: [-1.8, 1.5]
  - red: [0.4, -0.6]
  - red: [-2.4, -2.2]
  - red: [-4.2, -2]
vary: 0.15  # each ball lies up to this far from its spot
goal: {balls: {red: {at: [-1.9, -0.7]}}, tolerance: 0.18}  # a ring with this radius
