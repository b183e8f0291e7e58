"""Plans are drawn as on a level lawn, and then allow for the ground."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.plans import Plan, Tactic, playable
from croquet_sim.common.incremental import finish
from croquet_sim.croquet.stroke import launch_velocities
from croquet_sim.physics.batch.allowance import allowance
from croquet_sim.physics.batch.court_arrays import court_arrays
from croquet_sim.physics.impacts import topspin
from croquet_sim.physics.plane import bearing, heading, unit
from croquet_sim.referee.position import Position

_FOR_ITS_POINT: tuple[Tactic, ...] = (
    "hoop",
    "two_hoops",
    "hoop_and_peg",
    "far_peg",
    "finish",
    "croquet_hoop",
)
_FOR_THE_STRIKER: tuple[Tactic, ...] = (*_FOR_ITS_POINT, "croquet_position")


class _Run(NamedTuple):
    """The ball that a plan is chiefly about, as it sets off."""

    at: complex
    velocity: complex
    spin: complex
    reach: float  # m to the hoop, peg or ball that it must not miss; infinity if only its stop matters


def for_the_ground(position: Position, plans: Sequence[Plan]) -> Sequence[Plan]:
    """Return the plans, each turned and strengthened so that it does what it would do on a level lawn."""
    if position.court.ground.is_level or not plans:
        return plans
    runs = map(np.array, zip(*(_run(position, plan) for plan in plans), strict=True))
    factors = finish(allowance(court_arrays(position.court, position.turf), *runs))
    return [_changed(position, plan, factor) for plan, factor in zip(plans, factors.tolist(), strict=True)]


def _run(position: Position, plan: Plan) -> _Run:
    turn, intent = position.due, plan.intent
    spots = position.spots() | ({} if intent.place is None else {turn.ball: intent.place})
    launched = launch_velocities(turn, intent, spots, heading(intent.angle), intent.speed, intent.roll)
    ball = turn.croquet if turn.croquet and plan.tactic not in _FOR_THE_STRIKER else turn.ball
    spin = launched[ball] * topspin(intent.roll) if ball == turn.ball else 0j
    mark = _mark(position, plan)
    return _Run(spots[ball], launched[ball], spin, math.inf if mark is None else abs(mark - spots[ball]))


def _mark(position: Position, plan: Plan) -> complex | None:
    turn = position.due
    if plan.tactic in _FOR_ITS_POINT:
        return position.route(turn.ball).points[position.balls[turn.ball].made].at
    if not turn.croquet:
        return position.spot(plan.ball) if plan.ball and plan.tactic not in ("follow", "block") else None
    points = position.route(turn.croquet).points
    due = points[position.balls[turn.croquet].made]
    if plan.tactic == "drive" or (plan.tactic == "send_partner" and not due.number):
        return due.at
    return points[-1].at if plan.tactic == "stake" else None


def _changed(position: Position, plan: Plan, factor: complex) -> Plan:
    """Return the plan turned as a whole: in a croquet stroke, the striker is put further round the target."""
    intent, target = plan.intent, position.due.croquet
    if target and intent.place is not None:
        intent = intent._replace(
            place=position.spot(target) + (intent.place - position.spot(target)) * unit(factor)
        )
    angle, speed = intent.angle + bearing(factor), playable(intent.speed * abs(factor))
    return plan._replace(intent=intent._replace(angle=angle, speed=speed))
