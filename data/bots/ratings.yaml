# Written by `python -m tools.train.bot_ratings`. `won` is the first bot's wins, less its luck.
ratings: {easy: 841, casual: 1069, keen: 1335, club: 1500, veteran: 1720, expert: 1857, master: 1890}
pairings:
- {first: casual, second: easy, games: 24, seed: 1, won: 19.2}
- {first: keen, second: casual, games: 36, seed: 1, won: 29.9}
- {first: club, second: keen, games: 36, seed: 1, won: 26.2}
- {first: veteran, second: club, games: 40, seed: 1, won: 31.5}
- {first: expert, second: veteran, games: 36, seed: 1, won: 24.9}
- {first: master, second: expert, games: 24, seed: 1, won: 13.2}
