"""Fitting a network to stretches of self-play, by temporal differences with the luck taken out."""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croquet_sim.bots.estimates import logistic
from croquet_sim.bots.features import SCALES, Features, Singles, features_of
from croquet_sim.bots.layout import LATERAL
from croquet_sim.bots.model import Network
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Race
from croquet_sim.common.jobs import in_parallel
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.position import opening_position
from tools.train.train_games import Stretch

FIRST_UNITS, SECOND_UNITS = 160, 64
BATCH = 512  # positions in a step
WORTH_SHARING = 100_000  # positions; fewer are valued before other processes could start
LEAST_SPREAD = 0.2  # of a fact, or standardising would blow up a rare one


class Schedule(NamedTuple):
    sweeps: int  # each begins with new targets
    epochs: int  # in each sweep
    trace: float  # the λ of TD(λ): the share of a stroke's surprise that is passed back to the one before
    rate: float = 0.002  # at first; it falls to nothing
    decay: float = 0.5  # of the weights in each step, as a share of the rate


class Examples(NamedTuple):
    """Singles or doubles as the network sees them, kept small and with each ball's facts together."""

    facts: NDArray[np.float16]  # (balls, positions, facts)
    scales: Singles  # (balls, positions, SCALES)

    @classmethod
    def of(cls, stretches: Sequence[Stretch]) -> "Examples":
        facts, scales = [], []
        for stretch in stretches:
            features = features_of(Race(stretch.positions, stretch.hands))
            facts.append(features.facts.transpose(1, 2, 0).astype(np.float16, order="C"))
            scales.append(features.scales.transpose(1, 2, 0).copy())
        return cls(np.concatenate(facts, axis=1), np.concatenate(scales, axis=1))

    def batch(self, rows: NDArray[np.int64], mean: Singles, spread: Singles) -> Features:
        """Return these rows standardised, and every other one as in a mirror, where it is worth the same."""
        facts = self.facts.take(rows, 1).astype(np.float32)
        facts[:, ::2, -LATERAL:] *= -1
        facts -= mean
        facts /= spread
        return Features(facts.transpose(2, 0, 1), self.scales.take(rows, 1).transpose(2, 0, 1))


def first_guess(rng: np.random.Generator) -> Network:
    """Return a network that believes the lead in the race, and nothing else."""
    start = opening_position(standard_court())
    facts = len(features_of(Race(PositionBatch.of([start]), dict.fromkeys(start.balls, HANDS["club"]))).facts)
    shapes = [(FIRST_UNITS, facts), (FIRST_UNITS, 1), (4, SECOND_UNITS, FIRST_UNITS), (SECOND_UNITS, 1)]
    shapes += [(SCALES, inputs) for inputs in (facts, FIRST_UNITS, SECOND_UNITS, 1)]
    network = Network(*(np.zeros(shape, np.float32) for shape in shapes))
    for part in (network.first, network.second):
        part += rng.normal(0, 0.6 / np.sqrt(part.shape[-1]), part.shape)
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


def fit(
    network: Network, stretches: Sequence[Stretch], schedule: Schedule, rng: np.random.Generator, jobs: int
) -> Network:
    """Return the network after AdamW has lessened its cross-entropy, working on standardised facts."""
    kinds = [kind for n in (2, 4) if (kind := [each for each in stretches if len(each.hands) == n])]
    examples = [Examples.of(kind) for kind in kinds]
    sample = np.concatenate([np.concatenate(each.facts[:, ::17], dtype=np.float32) for each in examples])
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), LEAST_SPREAD)
    count, learner = sum(len(each.following) for each in stretches), rescaled(network, spread, mean)
    steps = schedule.epochs * max(count // BATCH, 1)
    optimiser = _AdamW(learner, schedule, schedule.sweeps * steps)
    for _ in range(schedule.sweeps):
        targets_of = functools.partial(Stretch.targets, model=network, trace=schedule.trace)
        found = in_parallel(targets_of, itertools.chain(*kinds), jobs if count > WORTH_SHARING else 1)
        targets = [np.concatenate([next(found) for _ in kind]) for kind in kinds]
        for _ in range(steps):
            slopes = []
            for seen, wanted in zip(examples, targets, strict=True):
                rows = rng.integers(len(wanted), size=1 + BATCH * len(wanted) // count)
                slopes.append(gradient(learner, seen.batch(rows, mean, spread), wanted[rows]))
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
            slope = sum(found) + 1e-12  # or a dead unit's means would become subnormal, and so slow
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / self._taken) * (slope**2 - square)
            if part.shape[1] > 1:  # not a bias
                part *= 1 - rate * self._schedule.decay
            part -= rate * mean / (np.sqrt(square) + 1e-4)


def gradient(network: Network, features: Features, targets: Floats) -> Network:
    """Return the slope of the summed cross-entropy in each weight."""
    first, second = network.layers(features)
    facts, (balls, count) = features.facts.reshape(len(features.facts), -1), features.facts.shape[1:]
    errors = logistic(network.log_odds(features, (first, second)).astype(float)) - targets
    at_output = (errors.astype(facts.dtype) * features.scales).reshape(SCALES, -1)
    at_second = network.from_second.T @ at_output * (second > 0)
    at_first, by_place = network.from_first.T @ at_output, np.zeros_like(network.second)
    for place in range(balls):
        at_place = np.roll(at_second, place * count, axis=1)
        at_first += network.second[place].T @ at_place
        by_place[place] = at_place @ first.T
    at_first *= first > 0
    return Network(
        first=at_first @ facts.T,
        first_bias=at_first.sum(axis=1, keepdims=True),
        second=by_place,
        second_bias=at_second.sum(axis=1, keepdims=True),
        direct=at_output @ facts.T,
        from_first=at_output @ first.T,
        from_second=at_output @ second.T,
        bias=at_output.sum(axis=1, keepdims=True),
    )
