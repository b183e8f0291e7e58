# Written by `python -m tools.train.bot_ratings`. `won` is the first bot's wins, less its luck.
ratings: {easy: 813, casual: 1101, keen: 1371, club: 1500, veteran: 1666, expert: 1851, master: 1870}
pairings:
- {first: casual, second: easy, games: 24, seed: 1, won: 20.5, error: 0.8}
- {first: keen, second: casual, games: 30, seed: 1, won: 25.1, error: 1.0}
- {first: club, second: keen, games: 30, seed: 1, won: 20.5, error: 0.8}
- {first: veteran, second: keen, games: 30, seed: 1, won: 25.7, error: 1.0}
- {first: expert, second: veteran, games: 36, seed: 1, won: 27.0, error: 1.2}
- {first: master, second: expert, games: 24, seed: 1, won: 12.7, error: 0.7}
