"""Generates the plans worth trying in a position, and variations on the good ones."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from croquet_sim.bots.croquet_plans import any_side, croquet_plans
from croquet_sim.bots.plans import STOP_SHOT, Plan, Setup, Tactic, is_fair, playable
from croquet_sim.bots.route_plans import is_open, moves, route_plans, starts
from croquet_sim.bots.slopes import for_the_ground
from croquet_sim.physics.impacts import MOST_ROLL, clamp
from croquet_sim.physics.plane import dot, heading, unit
from croquet_sim.referee.intent import Call, Item
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.refusals import call_refusal

THINNEST_CUT = 0.35  # the cosine of the widest angle at which a ball is knocked on
STAKING_RANGE, DRIVING_RANGE = 3.0, 1.5  # m from the peg, or the hoop, beyond which a knock is hopeless
BLOCKS = (-0.6, -0.35, -0.2, 0.18)  # m past an opponent's hoop
FEW = 6  # plans; with fewer than this, any stroke at all is worth a try
NUDGES = 0.2, 5.0  # degrees; the least and the most that a variation turns by, as a deviation
ROLL_NUDGE = 0.12  # of the dial, as a deviation


def ball_plans(setup: Setup) -> Iterator[Plan]:
    if setup.position.stuck_in(setup.striker):
        return
    for ball in setup.position.spots(but=setup.striker):
        is_partner = TEAM[ball] == TEAM[setup.striker]
        tactic: Tactic = "roquet_partner" if is_partner else "roquet"
        yield from _hits(setup, tactic, Item("roquet", ball), (0.3, 1, 2.5))
        yield from _for_partner(setup, ball) if is_partner else _against(setup, ball)


def _for_partner(setup: Setup, ball: str) -> Iterator[Plan]:
    position, at = setup.position, setup.position.spot(ball)
    yield from _hits(setup, "release", Item("release", ball), (1, 3, 7))
    point = position.next_point(ball)
    if point and point.number and abs(point.at - at) < DRIVING_RANGE:
        in_the_jaws = position.stuck_in(ball) == point.name
        if in_the_jaws or is_open(setup, point, at):
            way = point.heading if in_the_jaws else point.at - at
            yield from _knocks(setup, "drive", Item("drive", ball), way)
    if position.is_rover(setup.striker):
        marks = [at + 1.3 * setup.court.handle * heading(degrees) for degrees in range(0, 360, 60)]
        yield from (Plan("follow", intent, ball) for intent in setup.strokes(marks, [0]))


def _against(setup: Setup, ball: str) -> Iterator[Plan]:
    if setup.position.balls[setup.striker].dead:
        yield from _hits(setup, "kill", Item("touch", ball), (0.3, 1, 2.5))
    if (point := setup.position.next_point(setup.striker)) and point.kind == "mousetrap":
        yield from _hits(setup, "unblock", Item("release", ball), (0.5, 1.5, 4))
    way = setup.position.route(ball).points[-1].at - setup.position.spot(ball)
    if abs(way) < STAKING_RANGE and not setup.position.is_rover(ball):
        yield from _knocks(setup, "stake", Item("stake", ball), way)


def _blocks(setup: Setup) -> Iterator[Plan]:
    """Yield strokes that stop on an opponent's line through its hoop: short of the hoop, or just beyond."""
    position = setup.position
    for ball, at in position.spots(but=setup.striker).items():
        point = position.next_point(ball)
        if TEAM[ball] != TEAM[setup.striker] and point and point.number and is_open(setup, point, at):
            marks = [point.at + unit(point.at - at) * past for past in BLOCKS if -past < abs(point.at - at)]
            yield from (Plan("block", intent, ball) for intent in setup.strokes(marks, [0]))


def _hits(setup: Setup, tactic: Tactic, item: Item, overshoots: tuple[float, ...]) -> Iterator[Plan]:
    if _may_call(setup, (item,)):
        offsets = [share * setup.court.ball_radius for share in (0, -0.9, 0.9)]
        marks = setup.across(setup.position.spot(item.ball), offsets)
        yield from (Plan(tactic, intent, item.ball) for intent in setup.strokes(marks, overshoots, (item,)))


def _knocks(setup: Setup, tactic: Tactic, item: Item, way: complex) -> Iterator[Plan]:
    """Yield strokes that send the ball along `way`, and a little further."""
    contact = setup.position.spot(item.ball) - 2 * setup.court.ball_radius * unit(way)
    cut = dot(unit(contact - setup.at or way), unit(way))
    if cut > THINNEST_CUT and _may_call(setup, (item,)):
        marks = setup.across(contact, [share * setup.court.ball_radius for share in (0, -0.15, 0.15)])
        overshoots = [2.2 * (abs(way) + more) / cut**2 for more in (0.3, 0.9, 2.0)]
        yield from (Plan(tactic, intent, item.ball) for intent in setup.strokes(marks, overshoots, (item,)))


def _may_call(setup: Setup, call: Call) -> bool:
    return call_refusal(setup.position, setup.turn, call) is None


def candidates(position: Position) -> list[Plan]:
    """Return the fair plans. There are none if no stroke can be played."""
    target, drawn = position.due.croquet, list(_tactical_plans(position))
    may_move = not target and position.on_lawn(position.due.ball)
    if may_move:
        drawn += moves(Setup(position))
        drawn += () if position.stuck_in(position.due.ball) else _blocks(Setup(position))
    plans = _fair(position, for_the_ground(position, drawn))
    if len(plans) < FEW and target:
        plans += _fair(position, any_side(position, target))
    elif len(plans) < FEW and may_move:
        plans += _fair(position, moves(Setup(position), every=2))
    return plans


def _tactical_plans(position: Position) -> Iterator[Plan]:
    striker = position.due.ball
    if position.due.croquet:
        yield from croquet_plans(position, position.due.croquet)
    elif position.on_lawn(striker):
        yield from route_plans(Setup(position))
        yield from ball_plans(Setup(position))
    else:
        for place in starts(position, striker):
            yield from route_plans(Setup(position, place))


def variations(position: Position, plans: Iterable[Plan], count: int, rng: Random) -> list[Plan]:
    """Return up to `count` copies of each plan, a little turned and a little harder or softer."""
    return _fair(position, (_varied(position, plan, rng) for plan in plans for _ in range(count)))


def _varied(position: Position, plan: Plan, rng: Random) -> Plan:
    intent = plan.intent
    nudge = math.exp(rng.uniform(*map(math.log, NUDGES)))
    turned = rng.gauss(0, nudge)
    if intent.croquet and intent.place is not None and (intent.croquet == "foot" or rng.random() < 0.5):
        target = position.spot(plan.ball)
        intent = intent._replace(place=target + (intent.place - target) * heading(turned))
    if intent.croquet == "free" and rng.random() < 0.5:
        intent = intent._replace(roll=clamp(intent.roll + rng.gauss(0, ROLL_NUDGE), STOP_SHOT, MOST_ROLL))
    speed = playable(intent.speed * math.exp(rng.gauss(0, 0.08)))
    return plan._replace(intent=intent._replace(angle=intent.angle + turned, speed=speed))


def _fair(position: Position, plans: Iterable[Plan]) -> list[Plan]:
    return [plan for plan in plans if is_fair(position, plan.intent)]
