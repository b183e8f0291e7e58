"""Finds alternative strokes and values them by the chance of winning, for reviews and hints."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.candidates import candidates
from croquet_sim.bots.choice import allowed_for, announced
from croquet_sim.bots.evaluation import Evaluator
from croquet_sim.bots.levels import PROFILES
from croquet_sim.bots.model import forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Hands
from croquet_sim.bots.search import best_of_each_tactic, fresh_errors, run_rounds, swings_of, try_intents
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.bulk.rulings import Outcomes, try_swings
from croquet_sim.croquet.hand import HandError
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import TEAM, Position


class Alternative(NamedTuple):
    intent: Intent
    reason: Phrase
    tactic: str


class WinChanceValuer(NamedTuple):
    """Values strokes by the chance of winning alone, with none of a bot's manners."""

    hands: Hands
    as_ruled: bool = False  # or else an uprooted hoop counts as a pass, so that no search plays for one

    def outcomes(self, before: Position, outcomes: Outcomes) -> Floats:
        batch = PositionBatch.after(outcomes) if self.as_ruled else PositionBatch.achieved(outcomes)
        return forecast(batch, self.hands, TEAM[before.due.ball]).chance


def best_alternatives(
    position: Position, hands: Hands, seed: int, level: str = "club", most: int = 4, manners: bool = True
) -> list[Alternative]:
    """Return the best stroke of each of the best tactics, best first, by the search of a bot of this level.

    There are none if no fair stroke can be played. The search flatters what it picks, so ask `chances_after`
    what they are worth. Without `manners` it goes by the chance of winning alone.
    """
    striker, profile = position.due.ball, PROFILES[level]
    if not (plans := candidates(position)):
        return []
    evaluator, hand = Evaluator(TEAM[striker], hands), allowed_for(hands[striker])
    objective = evaluator if manners else WinChanceValuer(hands)
    ranking = run_rounds(position, plans, profile.rounds, hand, objective, Random(seed))
    told = (announced(position, scored, evaluator) for scored in best_of_each_tactic(ranking)[:most])
    return [Alternative(plan.intent, reason, plan.tactic) for plan, reason in told]


def possible_positions(
    strokes: Sequence[tuple[Position, Intent]], hands: Hands, seed: int, swings: int
) -> PositionBatch:
    """Return the positions after random swings of each stroke of one game, all played in one batch."""
    rng = Random(seed)
    tried = [swings_of(at, [intent], hands[at.due.ball], fresh_errors(swings, rng)) for at, intent in strokes]
    judged = (trials.judge(each.intent.call) for each, trials in zip(tried, try_swings(*tried), strict=True))
    return PositionBatch.joined([PositionBatch.after(outcomes) for outcomes in judged])


def chances_after(
    position: Position,
    intents: Sequence[Intent],
    hands: Hands,
    seed: int,
    swings: int = 100,
    hand: HandError | None = None,
    as_ruled: bool = False,
) -> Floats:
    """Return the chance that the striker's team wins after each swing of each intent: (intents, swings).

    The swings are random, so a row's mean is unbiased, and all the intents meet the same ones. They are made
    by `hand`, if that is not the striker's own. Each intent must be a strike by the ball whose turn it is.
    """
    striker, chances = position.due.ball, np.empty((len(intents), swings))
    errors = fresh_errors(swings, Random(seed))
    for rows, outcomes in try_intents(position, intents, hand or hands[striker], errors):
        chances[rows] = WinChanceValuer(hands, as_ruled).outcomes(position, outcomes).reshape(-1, swings)
    return chances
