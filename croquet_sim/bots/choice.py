"""Chooses a bot's stroke, and the reason that it gives."""

from random import Random
from typing import NamedTuple

from croquet_sim.bots.candidates import candidates
from croquet_sim.bots.evaluation import HASTE, Evaluator, may_linger
from croquet_sim.bots.habits import NO_HABIT, Habit, habits
from croquet_sim.bots.levels import PROFILES, BotProfile
from croquet_sim.bots.lookahead import look_ahead
from croquet_sim.bots.model import win_chance
from croquet_sim.bots.mousetrap import is_trap_for_good, wary
from croquet_sim.bots.plans import Plan, Tactic
from croquet_sim.bots.progress_bonus import HASTE_ALONE, impatience, marks_time, plays_alone
from croquet_sim.bots.reasons import reason_for
from croquet_sim.bots.search import ScoredPlan, run_rounds
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.hand import HandError
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.position import TEAM, Position

# Even an errorless hand allows for this much, so as not to stake the turn on a chaotic rebound.
SUREST = HandError(0.03, 0.002)


class StrokeChoice(NamedTuple):
    intent: Intent
    reason: Phrase


def choose(
    position: Position,
    level: str,
    hand: HandError,
    seed: int,
    habit: str = "",
    idle: int = 0,
    haste: float = HASTE,
) -> StrokeChoice:
    """Return the stroke that a player of this level, hand and habit plays for the ball whose turn it is.

    `idle` is the number of strokes since the game last got on, which makes a bot less willing to wait.
    The referee never refuses it, and the same arguments always give the same choice.
    """
    if position.turn is None:
        raise ValueError("the game is over: there is no stroke to choose")
    if level not in BOT_LEVELS:
        raise ValueError(f"{level!r} is not one of the levels: {', '.join(BOT_LEVELS)}")
    if not (plans := candidates(position)):
        return StrokeChoice(PASS, Phrase("bots.reason.pass"))
    profile, evaluator = (
        PROFILES[level],
        Evaluator(TEAM[position.turn.ball], dict.fromkeys(position.balls, hand), haste=haste),
    )
    if is_trap_for_good(position):
        profile, evaluator = wary(position, profile, evaluator)
    best = best_plan(
        position, plans, profile, evaluator, Random(seed), habits()[habit] if habit else NO_HABIT, idle
    )
    plan, reason = announced(position, best, evaluator)
    return StrokeChoice(plan.intent, reason)


def allowed_for(hand: HandError) -> HandError:
    """Return the error that a player with this hand plans for."""
    return hand._replace(aim=max(hand.aim, SUREST.aim), speed=max(hand.speed, SUREST.speed))


def announced(position: Position, scored: ScoredPlan, evaluator: Evaluator) -> tuple[Plan, Phrase]:
    """Return a plan as it is to be called and played, and the reason for it."""
    plan = _uncalled(scored.plan, evaluator.team) if scored.is_hopeless else scored.plan
    reason = reason_for(position, plan, scored, evaluator.turns_table(position))
    call = plan.intent.call if position.options.calls else ()
    return plan._replace(
        intent=plan.intent._replace(angle=(plan.intent.angle + 180) % 360 - 180, call=call)
    ), reason


def _uncalled(plan: Plan, team: str) -> Plan:
    """Return the plan without a call that would only mislead. Of two hoops, the first stays called."""
    intent = plan.intent
    if plan.tactic == "two_hoops":
        return Plan("hoop", intent._replace(call=intent.call[:1]))
    sending: Tactic = "send_partner" if TEAM.get(plan.ball) == team else "send_away"
    return Plan(sending if intent.croquet else "move", intent._replace(call=()), plan.ball)


def best_plan(
    position: Position,
    plans: list[Plan],
    profile: BotProfile,
    evaluator: Evaluator,
    rng: Random,
    habit: Habit = NO_HABIT,
    idle: int = 0,
) -> ScoredPlan:
    hand = allowed_for(evaluator.hands[position.due.ball])
    if plays_alone(position):
        evaluator = evaluator._replace(haste=HASTE_ALONE)
    ranking = run_rounds(position, plans, profile.rounds, hand, evaluator, rng, habit)
    if profile.lookahead_plans and not may_linger(position):  # it would only find what lingering gains
        planning = evaluator._replace(hands=dict.fromkeys(position.balls, hand))
        count = profile.lookahead_plans - (len(position.balls) > 2)
        ranking = [look_ahead(ranking, count, planning, rng)]
    waiting = marks_time(position, ranking[0].usual, evaluator.turns_table(position))
    if waiting and (eagerness := impatience(position, idle, rng)):
        eager = evaluator._replace(eagerness=eagerness, is_restless=True)
        return run_rounds(position, plans, profile.rounds[:2], hand, eager, rng)[0]
    if not profile.misjudgement:
        return ranking[0]
    winning = win_chance(position, evaluator.hands, evaluator.team)
    blur = profile.misjudgement * 4 * winning * (1 - winning)
    return max(ranking, key=lambda scored: scored.worth + rng.gauss(0, blur))
