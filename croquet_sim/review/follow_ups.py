"""The next stroke or the reply that a position offers, and how often it comes off in trials."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.candidates import ball_plans
from croquet_sim.bots.choice import allowed_for
from croquet_sim.bots.plans import Plan, Setup, is_fair
from croquet_sim.bots.race import Hands
from croquet_sim.bots.route_plans import route_plans
from croquet_sim.bots.search import fresh_errors, try_intents
from croquet_sim.bots.slopes import for_the_ground
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import TEAM, Position, Turn
from croquet_sim.review.trials import TrialResult

_SCREENING, _FINAL = 12, 60  # swings: of each plan, to pick one, and then of that one
_RUN_OUTS = 3  # ways through a hoop from which a roquet is tried
_RUNS = 6  # swings of the best of them, from each of which it is tried again
_FOR_A_POINT = "hoop", "far_peg", "finish"
_ATTACKS = "roquet", "kill", "stake"


class FollowUp(NamedTuple):
    chance: float = 0.0
    position: Position | None = None
    intents: tuple[Intent, ...] = ()  # a roquet may need a hoop first
    target: str = ""  # the ball that is attacked

    def played(self) -> tuple[Stroke, ...]:
        """Return its strokes, played with no error."""
        strokes, position = [], self.position
        for intent in self.intents:
            assert position
            strokes.append(play_stroke(position, intent))
            position = strokes[-1].after
        return tuple(strokes)


def next_point(position: Position, ball: str, hands: Hands) -> FollowUp:
    """Return a ball's best try at its next point, were it to play now."""
    if position.winner or position.status(ball) != "lawn":
        return FollowUp()
    position = position._replace(turn=Turn(ball))
    return _best(position, _point_plans(position), hands, lambda result: result.gains("point"))


def attack(position: Position, hands: Hands) -> FollowUp:
    """Return the best try of the ball to play at roqueting, staking or killing an opponent in this turn."""
    if position.turn is None or position.due.croquet or position.status(position.due.ball) != "lawn":
        return FollowUp()
    direct = _direct_attack(position, hands)
    return direct if position.due.may_roquet else max(direct, _hoop_and_roquet(position, hands), key=_chance)


def _direct_attack(position: Position, hands: Hands) -> FollowUp:
    team, plans = TEAM[position.due.ball], ball_plans(Setup(position))
    attacks = _playable(position, (p for p in plans if p.tactic in _ATTACKS and TEAM[p.ball] != team))
    return _best(position, attacks, hands, lambda result: result.gains("roquet") or result.gains("restart"))


def _hoop_and_roquet(position: Position, hands: Hands) -> FollowUp:
    """A ball may roquet only after a hoop, so the strength through the hoop decides the chance."""
    striker = position.due.ball
    opponents = (ball for ball in position.spots() if TEAM[ball] != TEAM[striker])
    if all(map(position.is_lamb, opponents)) or not (plans := _point_plans(position)):
        return FollowUp()
    shares = _shares(position, plans, hands, _SCREENING, lambda result: result.gains("point"))
    ways = []
    for row in np.argsort(-np.array(shares), kind="stable")[: 3 * _RUN_OUTS].tolist():
        after = play_stroke(position, plans[row].intent).after
        if after.turn and after.due.ball == striker and after.due.may_roquet:
            others = [at for ball, at in after.spots().items() if TEAM[ball] != TEAM[striker]]
            nearest = min((abs(at - after.spot(striker)) for at in others), default=np.inf)
            ways.append((shares[row] / max(nearest, after.court.handle), plans[row].intent, after))
    best = FollowUp()
    for _, intent, after in sorted(ways, key=lambda way: -way[0])[:_RUN_OUTS]:
        if (hit := _direct_attack(after, hands)).chance > best.chance:
            best = hit._replace(position=position, intents=(intent, *hit.intents))
    return best._replace(chance=_both_strokes(position, best.intents[0], hands)) if best.intents else best


def _both_strokes(position: Position, hoop: Intent, hands: Hands) -> float:
    striker = position.due.ball
    ((_, runs),) = try_intents(position, [hoop], allowed_for(hands[striker]), fresh_errors(_RUNS, Random(0)))
    left = (runs.ruling(swing).position for swing in range(_RUNS))
    return fmean(_direct_attack(p, hands).chance if p.turn and p.due.ball == striker else 0.0 for p in left)


def _point_plans(position: Position) -> Sequence[Plan]:
    return _playable(position, (plan for plan in route_plans(Setup(position)) if plan.tactic in _FOR_A_POINT))


def _playable(position: Position, plans: Iterable[Plan]) -> Sequence[Plan]:
    return [plan for plan in for_the_ground(position, list(plans)) if is_fair(position, plan.intent)]


def _best(
    position: Position, plans: Sequence[Plan], hands: Hands, test: Callable[[TrialResult], bool]
) -> FollowUp:
    """The best of many trials flatters, so its chance is measured on other swings."""
    if not plans:
        return FollowUp()
    plan = plans[int(np.argmax(_shares(position, plans, hands, _SCREENING, test)))]
    return FollowUp(_shares(position, [plan], hands, _FINAL, test)[0], position, (plan.intent,), plan.ball)


def _shares(
    position: Position, plans: Sequence[Plan], hands: Hands, swings: int, test: Callable[[TrialResult], bool]
) -> list[float]:
    hand, errors = allowed_for(hands[position.due.ball]), fresh_errors(swings, Random(swings))
    ((_, outcomes),) = try_intents(position, [plan.intent for plan in plans], hand, errors)
    passed = np.array([test(TrialResult(position, ruling)) for ruling in outcomes.rulings])[outcomes.group]
    shares: list[float] = passed.reshape(-1, swings).mean(axis=1).tolist()
    return shares


def _chance(follow_up: FollowUp) -> float:
    return follow_up.chance
