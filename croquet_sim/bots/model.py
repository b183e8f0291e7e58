"""The chance of winning, by a network that `tools/train/train_model.py` learnt from self-play."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.estimates import logistic
from croquet_sim.bots.features import Features, Singles, features_of
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Hands, Race
from croquet_sim.common.resources import data_path
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.position import Position

CHUNK = 2000  # positions that are valued at once; more would not stay in the processor's cache
SUREST = 9.0  # log-odds; a game that is not over is never quite won


class Network(NamedTuple):
    """Two hidden layers, and a direct path beside them. It is run on each ball, and the results are added.

    The first layer sees a ball's own facts, and the second what the first made of every ball.
    The outputs weigh the `Features.scales`. So it says what a ball's facts are worth outright, what more they
    are worth if it is to play, what they are worth in turns, and how far to trust the lead.
    """

    first: Singles  # (units, facts)
    first_bias: Singles
    second: Singles  # (4 places in the order of play, second layer's units, first layer's)
    second_bias: Singles
    direct: Singles  # (scales, facts)
    from_first: Singles  # (scales, units)
    from_second: Singles
    bias: Singles

    def layers(self, features: Features) -> tuple[Singles, Singles]:
        """Return the units of each hidden layer, as (units, balls × positions)."""
        facts = features.facts
        first = self.first @ facts.reshape(len(facts), -1)
        first += self.first_bias
        np.maximum(first, 0, out=first)
        second = self.second[0] @ first
        for place in range(1, facts.shape[1]):
            second += np.roll(self.second[place] @ first, -place * facts.shape[2], axis=1)
        second += self.second_bias
        return first, np.maximum(second, 0, out=second)

    def log_odds(self, features: Features, layers: tuple[Singles, Singles] | None = None) -> Singles:
        """Return the log-odds that the team to play wins."""
        (facts, scales), (first, second) = features, layers or self.layers(features)
        weights = self.direct @ facts.reshape(len(facts), -1) + self.bias
        weights += self.from_first @ first + self.from_second @ second
        odds: Singles = (weights.reshape(scales.shape) * scales).sum(axis=(0, 1))
        return odds


class Forecast(NamedTuple):
    """How one team stands in each position of a batch."""

    chance: Floats  # exactly 1 or 0 once the game is won
    log_odds: Floats  # within `SUREST`
    turns: Floats  # that its balls need between them, if it is left alone


def model_path() -> Path:
    return data_path("bots", "win_chance.npz")


def load_model(path: Path) -> Network:
    with np.load(path) as arrays:
        return Network(*(arrays[part] for part in Network._fields))


@functools.cache
def shipped_model() -> Network:
    return load_model(model_path())


def forecast(batch: PositionBatch, hands: Hands, team: str, model: Network | None = None) -> Forecast:
    starts = range(0, batch.spots.shape[1], CHUNK)
    parts = [
        _forecast(batch.part(slice(at, at + CHUNK)), hands, team, model or shipped_model()) for at in starts
    ]
    return Forecast(*map(np.concatenate, zip(*parts, strict=True)))


def _forecast(batch: PositionBatch, hands: Hands, team: str, model: Network) -> Forecast:
    race, side = Race(batch, hands), 1 if team == "red" else -1
    to_play, won = side * batch.red_to_play, side * batch.won
    odds = model.log_odds(features_of(race)).astype(float)
    odds = np.where(won, SUREST * won, to_play * np.clip(odds, -SUREST, SUREST))
    ours, theirs = race.turns_to_play()
    turns: Floats = np.where(to_play > 0, ours, theirs) * (won <= 0)
    return Forecast(np.where(won, won > 0, logistic(odds)), odds, turns)


def win_chance(position: Position, hands: Hands, team: str = "red") -> float:
    """Return the chance that a team wins from here, if each ball is played sensibly with its hand."""
    return float(forecast(PositionBatch.of([position]), hands, team).chance[0])
