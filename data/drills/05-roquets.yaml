# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Roquets, ru: Крокировка}
about:
  en: You have just run a hoop. Call a roquet on Black and hit it, from up to 3 m.
  ru: Воротца только что пройдены. Закажите крокировку чёрного и попадите в него.
balls:
  red: {at: [1.7, 1.25], next: 6}
  black: {at: [2.9, 1.5], next: 6}
turn: {ball: red, may_roquet: true}
starts:  # taken in turn
  - black: [2.9, 1.5]
  - black: [1.6, -0.4]
  - black: [3.7, 1.1]
  - black: [-0.4, 0.4]
  - black: [4.4, 0.6]
vary: 0.12  # each ball lies up to this far from its spot
goal: {croquet: black}
