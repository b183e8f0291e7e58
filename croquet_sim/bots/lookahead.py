"""Looking a stroke further: the striker's next one, or the reply of whoever plays next."""

from collections.abc import Sequence
from random import Random

import numpy as np

from croquet_sim.bots.evaluation import Evaluator
from croquet_sim.bots.model import forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.quick_search import SWINGS, best_outcomes
from croquet_sim.bots.search import ScoredPlan
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.position import Position

OUTCOMES = 4  # of each plan that are looked into, from its bad swings to its good ones
CLOSE = 0.05  # a plan that is worth this much less than the best is not looked into
TRUST = 0.7  # a few outcomes of many are looked into, and with few swings


def look_ahead(ranking: Sequence[ScoredPlan], count: int, evaluator: Evaluator, rng: Random) -> ScoredPlan:
    """Return the best of the first `count` plans, after playing on from some outcomes of each."""
    rivals = [each for each in ranking[:count] if each.worth > ranking[0].worth - CLOSE]
    if len(rivals) < 2:
        return ranking[0]
    positions = [rival.at_share((n + 0.5) / OUTCOMES).position for rival in rivals for n in range(OUTCOMES)]
    gains = lookahead_gains(positions, evaluator, rng).reshape(-1, OUTCOMES).mean(axis=1)
    return rivals[int(np.argmax([rival.worth for rival in rivals] + TRUST * gains))]


def lookahead_gains(positions: Sequence[Position], evaluator: Evaluator, rng: Random) -> Floats:
    """Return how much more likely the team is to win after each position's best stroke than it looked."""
    hands, model, gains = evaluator.hands, evaluator.model, np.zeros(len(positions))
    going = [index for index, position in enumerate(positions) if position.turn]
    if played := best_outcomes([positions[index] for index in going], hands, model, rng):
        rows = [going[index] for index in played]
        batches = (
            PositionBatch.of([positions[row] for row in rows]),
            PositionBatch.joined([PositionBatch.after(outcomes) for outcomes in played.values()]),
        )
        before, after = (forecast(batch, hands, evaluator.team, model).chance for batch in batches)
        gains[rows] = after.reshape(-1, SWINGS).mean(axis=1) - before
    return gains
