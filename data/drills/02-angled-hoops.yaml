# A drill for croquet-sim. Spots are [x, y], in metres east and north of the centre. See docs/formats.md.
format: 1
name: {en: Angled hoops, ru: Воротца под углом}
about:
  en: Run hoop 3 from the side. Miss the near leg, and let the far one turn the ball in.
  ru: Пройдите воротца 3 сбоку. Ближнюю ножку обойдите, а дальняя довернёт шар.
balls:
  red: {at: [-1.85, -1.03], next: 3}
  black: in-hand
starts:  # taken in turn; they are 20° to 38° off the hoop's line
  - red: [-1.85, -1.03]
  - red: [-1.95, -1.58]
  - red: [-1.94, -0.85]
  - red: [-1.91, -1.71]
  - red: [-1.88, -0.76]
vary: 0.03  # each ball lies up to this far from its spot
goal: {balls: {red: {next: 4}}}
