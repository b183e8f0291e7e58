"""Fitting a network to stretches of self-play, by temporal differences with the luck taken out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croquet_sim.bots.estimates import logistic
from croquet_sim.bots.features import SCALES, Features, Singles, features_of
from croquet_sim.bots.model import CHUNK, Network, of_opponents
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.quick_search import SWINGS
from croquet_sim.bots.race import Hands, Race
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.physics.batch.arrays import Floats, Ints
from croquet_sim.referee.position import opening_position
from tools.train.train_games import Stretch

FIRST_UNITS, SECOND_UNITS = 96, 48
BATCH = 256  # positions in a step
LEAST_SPREAD = 0.2  # of a fact, or standardising would blow up a rare one


class Schedule(NamedTuple):
    sweeps: int  # each begins with new targets
    epochs: int  # in each sweep
    trace: (
        float  # the λ of TD(λ): the share of a later stroke's surprise that is passed back to the one before
    )
    rate: float = 0.002  # at first; it falls to nothing
    decay: float = 0.15  # of the weights in each step, as a share of the rate


class Seen(NamedTuple):
    """Positions as the network sees them, kept small and with each ball's facts together."""

    facts: NDArray[np.float16]  # (balls, positions, facts)
    scales: Singles  # (balls, positions, SCALES)
    red_to_play: Ints
    won: Ints

    @classmethod
    def of(cls, batch: PositionBatch, hands: Hands) -> "Seen":
        facts, scales = (each.transpose(1, 2, 0) for each in features_of(Race(batch, hands)))
        return cls(facts.astype(np.float16, order="C"), scales.copy(), batch.red_to_play, batch.won)

    def chances(self, network: Network) -> Floats:
        """Return the chances of red's team."""
        parts = (slice(at, at + CHUNK) for at in range(0, len(self.won), CHUNK))
        odds = [
            network.log_odds(_features(self.facts[:, rows].astype(np.float32), self.scales[:, rows]))
            for rows in parts
        ]
        return np.where(
            self.won, self.won > 0, logistic(np.concatenate(odds, dtype=float) * self.red_to_play)
        )


def _features(facts: Singles, scales: Singles) -> Features:
    return Features(facts.transpose(2, 0, 1), scales.transpose(2, 0, 1))


class Lesson(NamedTuple):
    positions: Seen
    outcomes: Seen
    following: list[int]

    @classmethod
    def of(cls, stretch: Stretch) -> "Lesson":
        seen = (Seen.of(batch, stretch.hands) for batch in (stretch.positions, stretch.outcomes))
        return cls(next(seen), next(seen), stretch.following.tolist())

    def surprises(self, network: Network) -> Floats:
        """Return by how much red's mean chance after each stroke exceeds its chance before."""
        after: Floats = self.outcomes.chances(network).reshape(-1, SWINGS).mean(axis=1)
        return after - self.positions.chances(network)

    def targets(self, network: Network, trace: float) -> Floats:
        """Return what each position turned out to be worth to the team to play.

        That is the mean over the chosen stroke's swings, plus the surprises that followed. The swing that
        happened to be played does not count, so a game's luck adds no noise.
        """
        surprises = self.surprises(network)
        for index, following in reversed(list(enumerate(self.following))):
            surprises[index] += trace * surprises[following] * (following >= 0)
        targets = self.positions.chances(network) + surprises
        to_play: Floats = np.where(self.positions.red_to_play > 0, targets, 1 - targets)
        return to_play.clip(0, 1)


def first_guess(rng: np.random.Generator) -> Network:
    """Return a network that believes the lead in the race, and nothing else."""
    start = opening_position(standard_court())
    facts = len(features_of(Race(PositionBatch.of([start]), dict.fromkeys(start.balls, HANDS["club"]))).facts)
    shapes = [(FIRST_UNITS, facts), (FIRST_UNITS, 1), *[(SECOND_UNITS, FIRST_UNITS)] * 2, (SECOND_UNITS, 1)]
    shapes += [(SCALES, inputs) for inputs in (facts, FIRST_UNITS, SECOND_UNITS, 1)]
    network = Network(*(np.zeros(shape, np.float32) for shape in shapes))
    for part in (network.first, network.own, network.opposing):
        part += rng.normal(0, 0.6 / np.sqrt(part.shape[1]), part.shape)
    network.bias[-1] = 1
    return network


def rescaled(network: Network, scale: Singles, shift: Singles) -> Network:
    """Return the network that makes of facts what this one makes of `facts × scale + shift`."""
    return Network(*(part.copy() for part in network))._replace(
        first=network.first * scale,
        first_bias=network.first_bias + network.first @ shift[:, None],
        direct=network.direct * scale,
        bias=network.bias + network.direct @ shift[:, None],
    )


def fit(network: Network, lessons: Sequence[Lesson], schedule: Schedule, rng: np.random.Generator) -> Network:
    """Return the network after AdamW has lessened its cross-entropy, working on standardised facts."""
    kinds = [kind for n in (2, 4) if (kind := [each for each in lessons if len(each.positions.facts) == n])]
    facts = [np.concatenate([each.positions.facts for each in kind], 1, dtype=np.float32) for kind in kinds]
    scales = [np.concatenate([each.positions.scales for each in kind], 1) for kind in kinds]
    sample = np.concatenate([each[:, ::3].reshape(-1, each.shape[2]) for each in facts])
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), LEAST_SPREAD)
    facts = [(each - mean) / spread for each in facts]
    count, learner = sum(each.shape[1] for each in facts), rescaled(network, spread, mean)
    steps = schedule.epochs * max(count // BATCH, 1)
    optimiser = _AdamW(learner, schedule, schedule.sweeps * steps)
    for _ in range(schedule.sweeps):
        targets = [np.concatenate([each.targets(network, schedule.trace) for each in kind]) for kind in kinds]
        for _ in range(steps):
            slopes = []
            for seen, scaled, wanted in zip(facts, scales, targets, strict=True):
                rows = rng.integers(len(wanted), size=1 + BATCH * len(wanted) // count)
                slopes.append(
                    gradient(learner, _features(seen.take(rows, 1), scaled.take(rows, 1)), wanted[rows])
                )
            optimiser.step(slopes)
        network = rescaled(learner, 1 / spread, -mean / spread)
    return network


class _AdamW:
    """Changes a network in place, at a rate that rises for a tenth of the steps and then falls to nothing."""

    def __init__(self, network: Network, schedule: Schedule, steps: int) -> None:
        self._network, self._schedule, self._steps, self._taken = network, schedule, steps, 0
        self._means, self._squares = ([np.zeros_like(part) for part in network] for _ in range(2))

    def step(self, slopes: Sequence[Network]) -> None:
        self._taken += 1
        done = self._taken / self._steps
        rate = self._schedule.rate * min(10 * done, 1 - done)
        for part, mean, square, *found in zip(
            self._network, self._means, self._squares, *slopes, strict=True
        ):
            slope = (
                sum(found) + 1e-12
            )  # or a dead unit's means would shrink to subnormal numbers, which are slow
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / self._taken) * (slope**2 - square)
            if part.shape[1] > 1:  # not a bias
                part *= 1 - rate * self._schedule.decay
            part -= rate * mean / (np.sqrt(square) + 1e-4)


def gradient(network: Network, features: Features, targets: Floats) -> Network:
    """Return the slope of the summed cross-entropy in each weight."""
    first, second = network.layers(features)
    facts, balls = features.facts.reshape(len(features.facts), -1), features.facts.shape[1]
    errors = logistic(network.log_odds(features, (first, second)).astype(float)) - targets
    at_output = (errors.astype(facts.dtype) * features.scales).reshape(SCALES, -1)
    at_second = network.from_second.T @ at_output * (second > 0)
    at_opposing = of_opponents(at_second, balls)
    at_first = network.from_first.T @ at_output + network.own.T @ at_second + network.opposing.T @ at_opposing
    at_first *= first > 0
    return Network(
        first=at_first @ facts.T,
        first_bias=at_first.sum(axis=1, keepdims=True),
        own=at_second @ first.T,
        opposing=at_opposing @ first.T,
        second_bias=at_second.sum(axis=1, keepdims=True),
        direct=at_output @ facts.T,
        from_first=at_output @ first.T,
        from_second=at_output @ second.T,
        bias=at_output.sum(axis=1, keepdims=True),
    )
