# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Staking, ru: Заколка}
about:
  en: Take croquet, and send Black against its own peg, so that it must start again.
  ru: Крокетным ударом заколите чёрного о его колышек, чтобы он начал заново.
balls:
  red: {at: [3, 1.8], next: home-peg}
  black: {at: [4.3, 0.6], next: 14}
turn: {ball: red, croquet: black}
starts:  # taken in turn
  - black: [4.3, 0.6]
  - black: [4.1, -0.9]
  - black: [3.6, 0.9]
  - black: [3.6, -1.5]
  - black: [2.9, 1.2]
vary: {black: 0.12}  # the ball lies up to this far from its spot
goal: {balls: {black: {status: in-hand}}}
