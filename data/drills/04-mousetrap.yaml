# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: The mousetrap, ru: Мышеловка}
about:
  en: Go right through the mousetrap. A ball that stops inside is a mouse.
  ru: Пройдите мышеловку насквозь. Шар, застрявший внутри, становится мышью.
options: {self_release: true}
balls:
  red: {at: [-0.3, -0.3], next: 4}
  black: in-hand
starts:  # taken in turn
  - red: [-0.3, -0.3]
  - red: [-0.45, -0.45]
  - red: [-0.42, -0.58]
  - red: [-0.75, -0.6]
  - red: [-0.85, -0.85]
vary: 0.04  # each ball lies up to this far from its spot
goal: {balls: {red: {next: 5}}}
