"""Rate the croquet bots by self-play on the terms of a rated game, and write data/bots/ratings.yaml.

python -m tools.train.bot_ratings [FIRST,SECOND,GAMES,SEED]... [--jobs N] [--refit]

With no pairing it plays again those that the file lists. With --refit it plays nothing, and fits the ratings
to the file's counts. Each result is counted less its luck, as in `tools.bench.bot_calibration`.
"""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import yaml

from croquet_sim.cli.arguments import whole_number
from croquet_sim.common.files import write_atomically
from croquet_sim.common.jobs import cores
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.match.selfplay import bot, nth_match, play_all
from croquet_sim.players.rated_games import RATED_OPTIONS
from croquet_sim.players.rating import CENTRE, RATINGS_FILE, SCALE
from tools.bench.bot_calibration import lucks

ANCHOR = "club"  # is given a newcomer's rating
HEADING = "# Written by `python -m tools.train.bot_ratings`. `won` is the first bot's wins, less its luck.\n"
_POINTS = {"red": 1, "black": 0, None: 0.5}
_STEPS = 50  # of Newton's method


class Pairing(NamedTuple):
    first: str
    second: str
    games: int
    seed: int
    won: float = 0  # by the first
    error: float = 0  # the standard error of that; if 0, it is taken to be that of bare wins


def pairing(text: str) -> Pairing:
    first, second, games, seed = text.split(",")
    if not {first, second} <= set(BOT_LEVELS):
        raise ValueError(text)
    return Pairing(first, second, int(games), int(seed))


def played(pair: Pairing, processes: int) -> Pairing:
    players = [bot(pair.first), bot(pair.second)]
    matches = (nth_match(standard_court(), players, pair.seed, n, RATED_OPTIONS) for n in range(pair.games))
    ended = (game.match for game in play_all(matches, processes))
    results = np.array([_POINTS[match.position.winner] - lucks(match).sum() for match in ended])
    won, error = float(results.sum().clip(0, pair.games)), float(results.std() * np.sqrt(pair.games))
    return pair._replace(won=round(won, 1), error=round(error, 1))


def fitted(pairings: Sequence[Pairing]) -> dict[str, tuple[float, float]]:
    """Return each level's most likely rating and its standard error, under the Bradley-Terry model.

    Each pairing gets half a win more for both sides, so that a clean sweep has a finite rating.
    """
    free = [level for level in BOT_LEVELS if level != ANCHOR]
    design = np.array([[(level == p.first) - (level == p.second) for level in free] for p in pairings], float)
    won, games, error = np.array([(p.won + 0.5, p.games + 1, p.error) for p in pairings]).T
    strengths = np.zeros(len(free))
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(-design @ strengths))
        covariance = np.linalg.inv(design.T * (games * chance * (1 - chance)) @ design)
        strengths += covariance @ design.T @ (won - games * chance)
    variances = np.where(error, error**2, games * chance * (1 - chance))
    covariance = covariance @ (design.T * variances) @ design @ covariance
    ratings, errors = CENTRE + SCALE * strengths, SCALE * np.sqrt(covariance.diagonal())
    fits = {level: (float(ratings[n]), float(errors[n])) for n, level in enumerate(free)}
    return {level: fits.get(level, (CENTRE, 0.0)) for level in BOT_LEVELS}


def stored_pairings() -> list[Pairing]:
    return [Pairing(**each) for each in yaml.safe_load(RATINGS_FILE.read_text("utf-8"))["pairings"]]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pairings", nargs="*", type=pairing, metavar="FIRST,SECOND,GAMES,SEED")
    parser.add_argument("--jobs", type=whole_number(1, 256), default=cores())
    parser.add_argument("--refit", action="store_true")
    arguments = parser.parse_args(argv)
    pairings = stored_pairings() if arguments.refit or not arguments.pairings else arguments.pairings
    try:
        fitted(pairings)
    except np.linalg.LinAlgError:
        parser.error(f"the pairings must link every level to {ANCHOR}")
    if not arguments.refit:
        pairings = [played(pair, arguments.jobs) for pair in pairings]
    fits = fitted(pairings)
    ratings = {level: round(rating) for level, (rating, _) in fits.items()}
    data = {"ratings": ratings, "pairings": [pair._asdict() for pair in pairings]}
    write_atomically(RATINGS_FILE, HEADING + dump_yaml(data))
    for pair in pairings:
        print(f"{pair.first} won {pair.won:g} ± {pair.error:g} of {pair.games} against {pair.second}")
    for level, (rating, error) in fits.items():
        print(f"{level}: {rating:.0f} ± {error:.0f}")


if __name__ == "__main__":
    main()
