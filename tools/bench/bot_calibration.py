"""Compare the model's chances with how saved games ended: a table of calibration, and Brier scores.

python -m tools.bench.bot_calibration FOLDER...

Each folder holds traces, such as those of `selfplay --save`, and is reported by itself. Every position before
a stroke counts once. The score alone is a logistic regression on the lead in points, fitted to these same
games, which flatters it. Errors are standard errors, by resampling whole games. A result is also given less
the luck that followed the position, which has the same mean and less noise. A stroke's surprise is the mean
chance after it, less the chance before.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.alternatives import possible_positions
from croquet_sim.bots.estimates import logistic
from croquet_sim.bots.model import forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Match
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.position import TEAM
from croquet_sim.review.strokes import hands_of

BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.001)  # of the favourite's chance
RESAMPLINGS = 400
LUCK_SWINGS = 40


def lucks(match: Match) -> Floats:
    """Return the chance of winning that the hand's error gave red's team in each stroke.

    Its mean is nothing however wrong the model is, so a result less its luck is a steadier score.
    """
    hands, strokes = hands_of(match), match.game.strokes
    struck = [stroke for stroke in strokes if stroke.shot]
    possible = possible_positions([(s.before, s.intent) for s in struck], hands, match.seed, LUCK_SWINGS)
    real = PositionBatch.of([stroke.after for stroke in struck])
    got, expected = (forecast(batch, hands, "red").chance for batch in (real, possible))
    luck = np.zeros(len(strokes))
    luck[[bool(stroke.shot) for stroke in strokes]] = got - expected.reshape(-1, LUCK_SWINGS).mean(axis=1)
    return luck


class Forecasts(NamedTuple):
    """Each array has an entry for each position, as red's team sees it."""

    chance: Floats
    lead: Floats  # in points
    won: Floats
    luck: Floats  # from here to the end
    surprise: Floats  # the mean chance after the stroke that was chosen, less the chance before

    @classmethod
    def of(cls, match: Match) -> "Forecasts":
        positions = [stroke.before for stroke in match.game.strokes]
        leads = [
            sum(b.made if TEAM[name] == "red" else -b.made for name, b in p.balls.items()) for p in positions
        ]
        won = np.full(len(positions), float(match.position.winner == "red"))
        chances = forecast(PositionBatch.of([*positions, match.position]), hands_of(match), "red").chance
        luck = lucks(match)
        return cls(
            chances[:-1], np.array(leads, float), won, luck[::-1].cumsum()[::-1], np.diff(chances) - luck
        )


def regressed(values: Floats, won: Floats) -> Floats:
    """Return the chances that a logistic regression through the origin makes of these values."""
    slope = 0.0
    for _ in range(25):
        chances = logistic(slope * values)
        slope += float(values @ (won - chances) / (values**2 @ (chances * (1 - chances)) + 1e-9))
    return logistic(slope * values)


def mean_and_error(values: Floats, counted: Floats, game: Floats) -> str:
    """Return the mean of the values that are counted. Those of one game rise and fall together."""
    sums, counts = (np.bincount(game.astype(int), each) for each in (values * counted, counted))
    picks = np.random.default_rng(0).integers(len(sums), size=(RESAMPLINGS, len(sums)))
    error = np.std(sums[picks].sum(axis=1) / np.maximum(counts[picks].sum(axis=1), 1))
    return f"{sums.sum() / counts.sum():.3f} ± {error:.3f}"


def report(games: Sequence[Forecasts]) -> Iterator[str]:
    chance, lead, won, luck, surprise = map(np.concatenate, zip(*games, strict=True))
    game = np.repeat(np.arange(len(games), dtype=float), [len(each.won) for each in games])
    by_model, by_score = (chance - won) ** 2, (regressed(lead, won) - won) ** 2
    rms = 100 * np.sqrt(np.mean(surprise**2))
    yield f"{len(games)} games, {len(won)} positions, a surprise of {rms:.1f} points rms"
    for name, errors in (("model", by_model), ("score alone", by_score), ("gain", by_score - by_model)):
        yield f"Brier, {name}: {mean_and_error(errors, np.ones_like(won), game)}"
    given = np.maximum(chance, 1 - chance)
    came_true, earned = (np.where(chance > 0.5, each, 1 - each) for each in (won, won - luck))
    band, gaps = np.digitize(given, BANDS), np.zeros(2)
    for rows in (band == each for each in np.unique(band)):
        gaps += [100 * abs((given - each)[rows].sum()) / len(won) for each in (came_true, earned)]
        real, steady = (mean_and_error(each, rows.astype(float), game) for each in (came_true, earned))
        yield f"given {given[rows].mean():.3f}, won {real}, less luck {steady}, in {rows.sum()} positions"
    yield f"mean gap {gaps[0]:.1f} points, less luck {gaps[1]:.1f}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    for folder in parser.parse_args(argv).folders:
        matches = (load_trace(path).match for path in sorted(folder.rglob("*.json")))
        games = [Forecasts.of(match) for match in matches if match.position.winner]
        print(folder, *(report(games) if games else ["no finished games"]), "", sep="\n")


if __name__ == "__main__":
    main()
