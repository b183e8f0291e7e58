# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Straight hoops, ru: Воротца по прямой}
about:
  en: Run hoop 3 from in front of it, from farther back each time.
  ru: Пройдите воротца 3 по прямой, отступая всё дальше.
balls:
  red: {at: [-1.85, -1.25], next: 3}
  black: in-hand
starts:  # taken in turn
  - red: [-1.85, -1.25]
  - red: [-2.1, -1.25]
  - red: [-2.35, -1.25]
  - red: [-2.6, -1.25]
  - red: [-2.85, -1.25]
vary: 0.06  # each ball lies up to this far from its spot
goal: {balls: {red: {next: 4}}}
