# A deck in format 1, with every key. Later releases must read it the same.
format: 1
name: {en: Harbour, ru: Гавань}
characters:
  - id: giant
    name: {en: Giant, ru: Великан}
    strength: 6
    copies: 3
    gender: man
    ability: none
    note: {en: Very tall., ru: Очень высокий.}
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  - id: cook
    name: Кок
    strength: 2
    copies: 3
    gender: man
    ability: {when: red, add: 1, target: {team: own, self: true}, per: {team: own, colour: grey}}

  - id: siren
    name: {en: Siren}
    strength: 3
    copies: 3
    gender: none
    ability: {when: next-turn, forbid: {gender: man, above: 1, below: 9}, players: opponents}

  - id: eel
    name: {en: Eel, ru: Угорь}
    strength: 1
    copies: 3
    gender: none
    ability:
      - {when: entry, join: anywhere}
      - {when: yellow, multiply: 3, target: left, unless: {place: right, gender: woman}}

  - id: bosun
    name: {en: Bosun, ru: Боцман}
    strength: 4
    copies: 2
    gender: woman
    ability: {when: entry, do: discard, target: {team: opponent, pick: strongest}}

  - id: captain
    name: {en: Captain, ru: Капитан}
    strength: 5
    copies: 1
    gender: woman
    ability:
      - {when: entry, swap: left, target: {team: opponent, pick: last}}
      - {when: green, bonus: 3, if: {place: neighbours, gender: none}}
