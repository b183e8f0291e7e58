# A card table in format 1, with every key. Later releases must score it the same.
format: 1
name: Последний круг
pairs: true
tactical: false
first: 2
turn: 3
seed: 7
teams:
  - [{card: captain, strength: 4}, {card: siren, adjust: -2}]
  - [{card: giant, strength: 9}, {card: cook, blocked: true}]
  - [cook, giant]
  - []
hands:
  - [giant]
  - [siren]
  - [eel]
  - [bosun]
moves:
  - {play: eel, place: 2}
  - {play: bosun, target: {seat: 3, place: 3}}
  - {swap: true}
  - {play: siren}
  - {swap: true}
