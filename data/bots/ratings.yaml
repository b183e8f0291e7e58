# Written by `python -m tools.train.bot_ratings`. `won` is the first bot's wins, less its luck.
ratings: {easy: 958, casual: 1186, keen: 1468, club: 1500, veteran: 1718, expert: 1852, master: 1885}
pairings:
- {first: casual, second: easy, games: 24, seed: 1, won: 19.2}
- {first: keen, second: casual, games: 36, seed: 1, won: 30.4}
- {first: club, second: keen, games: 36, seed: 1, won: 19.7}
- {first: veteran, second: club, games: 40, seed: 1, won: 31.4}
- {first: expert, second: veteran, games: 36, seed: 1, won: 24.8}
- {first: master, second: expert, games: 24, seed: 1, won: 13.2}
