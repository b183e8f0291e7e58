"""A small search of many positions at once. The model learns from it, and the master looks ahead by it."""

from collections.abc import Sequence
from random import Random

import numpy as np

from croquet_sim.bots.candidates import candidates
from croquet_sim.bots.evaluation import Evaluator
from croquet_sim.bots.model import Network
from croquet_sim.bots.plans import Plan
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Hands
from croquet_sim.bots.search import SearchRound, entrants, even_errors, fresh_errors, try_together
from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import TEAM, Position

ROUNDS = SearchRound(64, 0, 4), SearchRound(6, 2, 12)
SWINGS = 16  # fresh ones for the best stroke, since a search flatters what it picks
REPLAYED = 0.1  # is taken off the worth of uprooting a hoop, which only gives the stroke again


def best_outcomes(
    positions: Sequence[Position], hands: Hands, model: Network | None, rng: Random, has_manners: bool = True
) -> dict[int, Outcomes]:
    """Return the outcomes of fresh swings of the best stroke in each position that has a fair one."""
    plans = [candidates(position) for position in positions]
    ranked: list[list[Plan]] = [[] for _ in positions]
    for each in ROUNDS:
        plans = [entrants(*given, each, rng) for given in zip(positions, plans, ranked, strict=True)]
        ranked = _ranked(positions, plans, hands, model, each.swings, has_manners)
    attempts = [
        (position, [plan.intent for plan in best[:1]], hands[position.due.ball], fresh_errors(SWINGS, rng))
        for position, best in zip(positions, ranked, strict=True)
    ]
    return {index: outcomes for index, _, outcomes in try_together(attempts)}


def _ranked(
    positions: Sequence[Position],
    plans: Sequence[list[Plan]],
    hands: Hands,
    model: Network | None,
    swings: int,
    has_manners: bool,
) -> list[list[Plan]]:
    """Return each position's plans, best first."""
    attempts = [
        (position, [plan.intent for plan in its], hands[position.due.ball], even_errors(swings))
        for position, its in zip(positions, plans, strict=True)
    ]
    tried, worths = list(try_together(attempts)), [np.zeros(len(its)) for its in plans]
    for team in ("red", "black"):
        if ours := [each for each in tried if TEAM[positions[each[0]].due.ball] == team]:
            found = _worths(
                [(positions[index], outcomes) for index, _, outcomes in ours],
                Evaluator(team, hands, eagerness=0.0, model=model),
                has_manners,
            )
            means = iter(found.reshape(-1, swings).mean(axis=1).tolist())
            for index, rows, _ in ours:
                worths[index][rows] = [next(means) for _ in rows]
    return [
        [its[row] for row in np.argsort(-worth, kind="stable")]
        for its, worth in zip(plans, worths, strict=True)
    ]


def _worths(tried: Sequence[tuple[Position, Outcomes]], evaluator: Evaluator, has_manners: bool) -> Floats:
    batch = PositionBatch.joined([PositionBatch.after(outcomes) for _, outcomes in tried])
    replayed = [
        np.array([ruling.has(Kind.UPROOTED) for ruling in each.rulings])[each.group] for _, each in tried
    ]
    worths: Floats = -REPLAYED * np.concatenate(replayed)
    if not has_manners:
        return worths + evaluator._replace(haste_in_doubles=0.0).positions(batch)
    manners: Floats = np.concatenate([evaluator.manners(*each) for each in tried])
    return worths + evaluator.positions(batch) + manners
