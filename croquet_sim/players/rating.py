"""Glicko-2, by Mark E. Glickman's "Example of the Glicko-2 system", and the bots' own ratings."""

import functools
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.common.resources import data_path
from croquet_sim.common.yaml_file import read_yaml

CENTRE = 1500.0
SCALE = 400 / math.log(10)  # rating points for one unit of log-odds
TAU = 0.5  # limits how fast the volatility changes; the paper advises 0.3 to 1.2
_TOLERANCE = 1e-6
RATINGS_FILE = data_path("bots", "ratings.yaml")


class Rating(NamedTuple):
    """The defaults are those of a player who has no rated game."""

    value: float = CENTRE
    deviation: float = 350.0
    volatility: float = 0.06


class RatedGame(NamedTuple):
    opponent: float  # their rating
    deviation: float  # of that rating
    score: float  # 1 for a win and 0 for a loss


def updated(rating: Rating, encounters: Sequence[RatedGame]) -> Rating:
    """Return the rating after a period with these games, of which there is at least one."""
    mu, phi = (rating.value - CENTRE) / SCALE, rating.deviation / SCALE
    information = surprise = 0.0
    for opponent, deviation, score in encounters:
        weight = 1 / math.sqrt(1 + 3 * (deviation / SCALE / math.pi) ** 2)
        expected = (1 + math.tanh(weight * (mu - (opponent - CENTRE) / SCALE) / 2)) / 2
        information += weight**2 * max(expected * (1 - expected), _TOLERANCE)
        surprise += weight * (score - expected)
    volatility = _volatility(rating.volatility, phi**2 + 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(CENTRE + SCALE * (mu + phi**2 * surprise), SCALE * phi, volatility)


def _volatility(old: float, variance: float, improvement: float) -> float:
    """Return the new volatility, found by the Illinois method. `variance` is the paper's φ² + v."""
    start, excess = math.log(old**2), improvement**2 - variance

    def slope(x: float) -> float:
        square = math.exp(x)
        return square * (excess - square) / (2 * (variance + square) ** 2) - (x - start) / TAU**2

    a, b = start, math.log(excess) if excess > 0 else start - TAU
    while excess <= 0 and slope(b) < 0:
        b -= TAU
    at_a, at_b = slope(a), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return math.exp(a / 2)


@functools.cache
def bot_ratings() -> Mapping[str, float]:
    ratings = read_yaml(RATINGS_FILE).fields(("ratings", "pairings"))["ratings"].fields(BOT_LEVELS)
    return {level: ratings[level].number() for level in BOT_LEVELS}
