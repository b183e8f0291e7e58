"""Choosing among plans: try them all a few times under the hand's error, and the best ones more."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import NormalDist
from typing import NamedTuple, Protocol

import numpy as np

from croquet_sim.bots.candidates import variations
from croquet_sim.bots.habits import NO_HABIT, Habit
from croquet_sim.bots.plans import Plan
from croquet_sim.croquet.bulk.rulings import Outcomes, try_swings
from croquet_sim.croquet.bulk.swing_batch import Swings
from croquet_sim.croquet.hand import HandError
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position

_STEPS = (5**0.5 - 1) / 2, 3**0.5 - 1  # irrational, so that each shuffles the errors in its own way


class Valuer(Protocol):
    """What a search is after. In a game it is an `Evaluator`."""

    def outcomes(self, before: Position, outcomes: Outcomes) -> Floats:
        """Return each trial's worth."""


class SearchRound(NamedTuple):
    """One round of trials. It simulates at most `entrants × (1 + variations) × swings` strokes."""

    entrants: int  # the best plans of the round before
    variations: int  # of each
    swings: int  # for each plan and variation
    distinct: bool = False  # whether a plan that is much like a better one is left out


class ScoredPlan(NamedTuple):
    plan: Plan
    worth: float  # the mean of `worths`, and any bonus of a habit
    worths: Floats  # of each swing
    outcomes: Outcomes
    first: int  # the row of its first swing in `outcomes`

    @property
    def is_hopeless(self) -> bool:
        """Return whether its call failed in every swing, so that it scores well for something else."""
        return all(ruling.has(Kind.CALL_UNMET) for ruling in self.rulings)

    @property
    def rulings(self) -> list[Ruling]:
        """Return a ruling for each swing. All of it is the swing's own, but for where the balls lie."""
        groups = self.outcomes.group[self.first : self.first + len(self.worths)]
        return [self.outcomes.rulings[group] for group in groups.tolist()]

    @property
    def usual(self) -> Ruling:
        """Return the ruling on its middling swing."""
        return self.at_share(0.5)

    def at_share(self, share: float) -> Ruling:
        """Return the ruling on the swing that is better than this share of its swings."""
        swing = np.argsort(self.worths, kind="stable")[int(share * len(self.worths))]
        return self.outcomes.ruling(self.first + int(swing))


def run_rounds(
    position: Position,
    plans: Sequence[Plan],
    rounds: Sequence[SearchRound],
    hand: HandError,
    evaluator: Valuer,
    rng: Random,
    habit: Habit = NO_HABIT,
) -> list[ScoredPlan]:
    """Return the plans of the last round, best first."""
    ranking: list[ScoredPlan] = []
    for each in rounds:
        plans = entrants(position, plans, [scored.plan for scored in ranking], each, rng)
        ranking = [
            _biased(tried, habit) for tried in try_plans(position, plans, hand, each.swings, evaluator)
        ]
        ranking.sort(key=lambda scored: -scored.worth)
    return ranking


def entrants(
    position: Position, plans: Sequence[Plan], ranked: Sequence[Plan], each: SearchRound, rng: Random
) -> list[Plan]:
    """Return the plans for a round: the best of those `ranked` in the one before, or at first a spread."""
    if ranked:
        plans = _qualifiers(_distinct(ranked) if each.distinct else ranked, each.entrants)
    elif len(plans) > each.entrants:
        plans = _spread(plans, each.entrants, rng)
    return [*plans, *variations(position, plans, each.variations, rng)]


def _biased(scored: ScoredPlan, habit: Habit) -> ScoredPlan:
    bonus = habit.bonus_for(scored.plan)
    return scored._replace(worth=scored.worth + bonus) if bonus and not scored.is_hopeless else scored


def _spread(plans: Sequence[Plan], count: int, rng: Random) -> list[Plan]:
    """Thin out the tactics that have most plans, so that none is lost."""
    seen: Counter[tuple[str, str]] = Counter()
    ranks = {}
    for plan in rng.sample(plans, len(plans)):
        seen[plan.tactic, plan.ball] += 1
        ranks[plan] = seen[plan.tactic, plan.ball]
    return sorted(ranks, key=ranks.__getitem__)[:count]


def _qualifiers(ranked: Iterable[Plan], count: int) -> list[Plan]:
    """Return the best plans, at most half of them of one tactic: a few swings can flatter a risky one."""
    seen: Counter[tuple[str, str]] = Counter()
    plans = []
    for plan in ranked:
        seen[plan.tactic, plan.ball] += 1
        if seen[plan.tactic, plan.ball] <= max(count // 2, 1):
            plans.append(plan)
        if len(plans) == count:
            break
    return plans


def _distinct(ranked: Iterable[Plan]) -> Iterator[Plan]:
    kept: list[Plan] = []
    for plan in ranked:
        if not any(plan.is_like(better) for better in kept):
            kept.append(plan)
            yield plan


def best_of_each_tactic(ranking: Sequence[ScoredPlan]) -> list[ScoredPlan]:
    best: dict[tuple[str, str], ScoredPlan] = {}
    for scored in ranking:
        best.setdefault((scored.plan.tactic, scored.plan.ball), scored)
    return list(best.values())


def try_plans(
    position: Position, plans: Sequence[Plan], hand: HandError, swings: int, evaluator: Valuer
) -> list[ScoredPlan]:
    """Score each plan. All meet the same errors, so that luck favours none."""
    scored = []
    for rows, outcomes in try_intents(position, [plan.intent for plan in plans], hand, even_errors(swings)):
        worths = evaluator.outcomes(position, outcomes).reshape(-1, swings)
        means = enumerate(zip(rows, worths.mean(axis=1).tolist(), worths, strict=True))
        scored += [ScoredPlan(plans[row], mean, each, outcomes, i * swings) for i, (row, mean, each) in means]
    return scored


def try_intents(
    position: Position, intents: Sequence[Intent], hand: HandError, errors: Floats
) -> Iterator[tuple[list[int], Outcomes]]:
    """Play each intent with each error. Yield the indices of each kind of intent, and their outcomes."""
    return ((rows, outcomes) for _, rows, outcomes in try_together([(position, intents, hand, errors)]))


def try_together(
    attempts: Sequence[tuple[Position, Sequence[Intent], HandError, Floats]],
) -> Iterator[tuple[int, list[int], Outcomes]]:
    """Do as `try_intents` for several positions of one lawn in one batch, and yield each one's index too."""
    kinds: dict[tuple[int, str | None, bool], list[int]] = {}
    for number, (_, intents, _, _) in enumerate(attempts):
        for index, intent in enumerate(intents):
            kinds.setdefault((number, intent.croquet, intent.place is None), []).append(index)
    groups, swings = [], []
    for (number, _, _), rows in kinds.items():
        position, intents, hand, errors = attempts[number]
        groups.append((number, rows, [intents[index].call for index in rows], errors.shape[1]))
        swings.append(swings_of(position, [intents[index] for index in rows], hand, errors))
    for (number, rows, called, count), trials in zip(groups, try_swings(*swings), strict=True):
        calls = list(dict.fromkeys(called))
        yield number, rows, trials.judge_each(calls, np.repeat([calls.index(call) for call in called], count))


def swings_of(position: Position, intents: Sequence[Intent], hand: HandError, errors: Floats) -> Swings:
    """Return the swings that these errors of aim, speed and placing make of each intent of one kind."""
    count = errors.shape[1]
    aims = np.repeat([intent.angle for intent in intents], count)
    meant = np.repeat([intent.speed for intent in intents], count)
    of_aim, of_speed, of_placing = np.tile(errors, len(intents))
    angles, speeds = hand.apply(aims, meant, of_aim, of_speed)
    places = None if intents[0].place is None else np.repeat(np.array([i.place for i in intents]), count)
    rolls = np.repeat([intent.roll for intent in intents], count) if intents[0].croquet == "free" else None
    placings = hand.misplacing(of_placing) if intents[0].croquet else None
    return Swings(position, intents[0], angles, speeds, places, aims, rolls, placings)


def fresh_errors(count: int, rng: Random) -> Floats:
    """Return random errors in deviations, one from each of `count` equally likely bands."""
    normal, bands = NormalDist(), range(count)
    shares = (
        [(band + rng.uniform(1e-9, 1 - 1e-9)) / count for band in rng.sample(bands, count)] for _ in range(3)
    )
    return np.array([[normal.inv_cdf(share) for share in row] for row in shares])


@functools.cache
def even_errors(count: int) -> Floats:
    """Return errors of aim, speed and placing in deviations, evenly spread so that a few do for many."""
    quantiles = np.array([NormalDist().inv_cdf((index + 0.5) / count) for index in range(count)])
    quantiles /= quantiles.std()
    orders = (np.argsort((np.arange(count) * step + 0.3) % 1).argsort() for step in _STEPS)
    return np.array([quantiles, *(quantiles[order] for order in orders)])
