# Squid Tug-of-War («Перетягивание кальмара», published by Dojoy): a reconstruction of the deck.
# The rulebook names eighteen characters and gives the strength of none. `source` says which parts of a
# card are the rulebook's and which are ours; a part in both lists is the rulebook's idea, completed by us.
# A card's text is made from its ability. docs/formats.md explains every key.
format: 1
name: {en: Reconstruction, ru: Реконструкция}
characters:
  # Named in the rulebook.
  - id: sage
    name: {en: Sage, ru: Мудрец}
    strength: 1
    copies: 2
    gender: man
    ability: {when: red, add: 1, target: {team: own}}
    source: {rulebook: [name, gender, colour, ability], ours: [strength, copies]}

  - id: beauty
    name: {en: Beauty, ru: Красотка}
    strength: 2
    copies: 2
    gender: woman
    ability: {when: yellow, multiply: 2, target: {place: neighbours, gender: man}}
    source: {rulebook: [name, gender, colour, ability], ours: [strength, copies]}

  - id: general
    name: {en: General, ru: Генерал}
    strength: 3
    copies: 2
    gender: man
    ability: {when: green, bonus: 5}
    source: {rulebook: [name, gender, colour, ability], ours: [strength, copies]}

  - id: mummy
    name: {en: Mummy, ru: Мумия}
    strength: 6
    copies: 3
    gender: none
    ability: {when: next-turn, forbid: {below: 4}}
    source: {rulebook: [name, gender, colour, ability], ours: [strength, copies, ability]}

  - id: teacher
    name: {en: Teacher, ru: Учительница}
    strength: 4
    copies: 2
    gender: woman
    ability: {when: always, boost: 2}
    source: {rulebook: [name, gender, ability], ours: [strength, copies, colour, ability]}

  - id: blogger
    name: {en: Blogger, ru: Блогерша}
    strength: 3
    copies: 3
    gender: woman
    ability: {when: red, add: 2, target: {team: own, gender: woman}}
    source: {rulebook: [name, gender, ability], ours: [strength, copies, colour]}

  - id: nurse
    name: {en: Nurse, ru: Медсестра}
    strength: 3
    copies: 3
    gender: woman
    ability: {when: entry, add: 3, target: left}
    source: {rulebook: [name, gender, colour, ability], ours: [strength, copies, ability]}

  - id: stand-up
    name: {en: Stand-up Comic, ru: Стендапер}
    strength: 1
    copies: 3
    gender: man
    ability: {when: entry, add: 1, target: {team: own}}
    source: {rulebook: [name, colour, ability], ours: [gender, strength, copies, ability]}

  - id: mafioso
    name: {en: Mafioso, ru: Мафиози}
    strength: 5
    copies: 3
    gender: man
    ability: {when: entry, add: -2, target: {team: opponents, pick: last}}
    source: {rulebook: [name, colour, ability], ours: [gender, strength, copies, ability]}

  - id: judge
    name: {en: Judge, ru: Судья}
    strength: 0
    copies: 1
    gender: man
    ability: {when: entry, do: discard, target: {team: opponent, pick: strongest}}
    source: {rulebook: [name, ability], ours: [gender, strength, copies, colour, ability]}

  - id: schwarzenator
    name: {en: Schwarzenator, ru: Шварценатор}
    strength: 1
    copies: 1
    gender: man
    ability: {when: entry, do: discard, target: {team: opponent, pick: weakest}}
    source: {rulebook: [name, ability], ours: [gender, strength, copies, colour, ability]}

  - id: coach
    name: {en: Coach, ru: Тренер}
    strength: 4
    copies: 3
    gender: man
    ability: {when: red, add: 2, target: neighbours}
    source: {rulebook: [name, colour], ours: [gender, strength, copies, ability]}

  - id: hysteric
    name: {en: Hysteric, ru: Истеричка}
    strength: 8
    copies: 3
    gender: woman
    ability: {when: red, add: -1, target: neighbours}
    source: {rulebook: [name, gender], ours: [strength, copies, colour, ability]}

  - id: ninja
    name: {en: Ninja, ru: Ниндзя}
    strength: 6
    copies: 3
    gender: man
    ability: {when: entry, join: anywhere}
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  - id: shaman
    name: {en: Shaman, ru: Шаман}
    strength: 4
    copies: 1
    gender: man
    ability: {when: entry, do: block, target: {team: table, pick: chosen}}
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  - id: hypnotist
    name: {en: Hypnotist, ru: Гипнотизёр}
    strength: 2
    copies: 2
    gender: man
    ability: {when: entry, swap: left, target: {team: opponent, pick: last}}
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  - id: zombie
    name: {en: Zombie, ru: Зомби}
    strength: 6
    copies: 3
    gender: none
    ability: {when: discarded, do: return}
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  - id: tramp
    name: {en: Tramp, ru: Бродяга}
    strength: 7
    copies: 3
    gender: man
    source: {rulebook: [name], ours: [gender, strength, copies, colour, ability]}

  # Our own.
  - id: strongman
    name: {en: Strongman, ru: Силач}
    strength: 8
    copies: 3
    gender: man
    ability: {when: entry, add: -2, target: left}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: granny
    name: {en: Granny, ru: Бабушка}
    strength: 3
    copies: 3
    gender: woman
    ability: {when: entry, add: 3, target: {team: own, pick: weakest}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: bodyguard
    name: {en: Bodyguard, ru: Телохранитель}
    strength: 6
    copies: 3
    gender: man
    ability: {when: always, do: protect, target: neighbours}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: mermaid
    name: {en: Mermaid, ru: Русалка}
    strength: 4
    copies: 2
    gender: none
    ability: {when: green, add: -1, target: {team: opponents, gender: man}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: vampire
    name: {en: Vampire, ru: Вампир}
    strength: 3
    copies: 3
    gender: none
    ability: {when: entry, add: -3, target: {team: opponent, pick: chosen}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: witch
    name: {en: Witch, ru: Ведьма}
    strength: 5
    copies: 3
    gender: woman
    ability: {when: opponent-plays, add: -2, target: newcomer}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: pirate
    name: {en: Pirate, ru: Пиратка}
    strength: 0
    copies: 1
    gender: woman
    ability: {when: entry, do: take, target: {team: opponent, pick: chosen, below: 2}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: captain
    name: {en: Captain, ru: Капитан}
    strength: 3
    copies: 2
    gender: man
    ability:
      - {when: entry, join: first}
      - {when: green, bonus: 1, per: {team: own, gender: man}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: cook
    name: {en: Cook, ru: Кок}
    strength: 6
    copies: 3
    gender: man
    ability: {when: entry, add: 2, target: {team: each, pick: first}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: fortune-teller
    name: {en: Fortune Teller, ru: Гадалка}
    strength: 6
    copies: 2
    gender: woman
    ability: {when: entry, do: redraw, players: all}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: heartthrob
    name: {en: Heartthrob, ru: Сердцеед}
    strength: 3
    copies: 2
    gender: man
    ability: {when: yellow, multiply: 2, target: {place: neighbours, gender: woman}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: genie
    name: {en: Genie, ru: Джинн}
    strength: 1
    copies: 2
    gender: none
    ability: {when: yellow, multiply: 2, target: left}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: werewolf
    name: {en: Werewolf, ru: Оборотень}
    strength: 4
    copies: 3
    gender: none
    ability: {when: yellow, multiply: 2, target: self, unless: {place: neighbours, gender: man}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: yeti
    name: {en: Yeti, ru: Йети}
    strength: 7
    copies: 2
    gender: none
    ability: {when: next-turn, forbid: {gender: woman}, players: all}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: gorgon
    name: {en: Gorgon, ru: Горгона}
    strength: 3
    copies: 1
    gender: none
    ability: {when: green, divide: 2, target: {team: opponents, pick: strongest}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: cheerleader
    name: {en: Cheerleader, ru: Чирлидерша}
    strength: 4
    copies: 3
    gender: woman
    ability: {when: green, bonus: 1, per: {team: own, below: 4}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: yogi
    name: {en: Yogi, ru: Йог}
    strength: 2
    copies: 3
    gender: man
    ability: {when: after-each-turn, add: 1, target: self}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: bomber
    name: {en: Bomber, ru: Подрывник}
    strength: 6
    copies: 1
    gender: man
    ability: {when: after-next-turn, do: discard, target: {team: each, pick: first}}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: acrobat
    name: {en: Acrobat, ru: Акробатка}
    strength: 4
    copies: 3
    gender: woman
    ability:
      - {when: entry, join: anywhere}
      - {when: entry, add: 1, target: neighbours}
    source: {ours: [name, gender, strength, copies, colour, ability]}

  - id: librarian
    name: {en: Librarian, ru: Библиотекарша}
    strength: 3
    copies: 2
    gender: woman
    ability: {when: entry, do: block, target: {team: opponents, pick: last}}
    source: {ours: [name, gender, strength, copies, colour, ability]}
