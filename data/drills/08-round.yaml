# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: The round, ru: Весь маршрут}
about:
  en: Go round the whole course alone, and hit your own peg, in the fewest strokes.
  ru: Пройдите весь маршрут в одиночку и заколитесь за наименьшее число ударов.
options: {self_release: true}
balls:
  red: in-hand
  black: in-hand
until: home-peg  # in place of a goal: the strokes are counted until this point is made
