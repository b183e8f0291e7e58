"""Games of wild strokes and calls, with the balls crowded where things happen."""

import cmath
import math
import random
from typing import get_args

from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.physics.checks import spot_fault
from croquet_sim.physics.plane import bearing
from croquet_sim.referee.intent import Fault, Intent, Item
from croquet_sim.referee.position import Ball, RuleOptions, opening_position
from croquet_sim.referee.settling import revive
from croquet_sim.referee.stance import as_played, croquet_spot, stance, usual_start
from croquet_sim.referee.turns import hand_on


def wild_game(seed, limit):
    """The strokes of one game, up to its end or to `limit` of them."""
    rng = random.Random(seed)
    position = wild_position(rng)
    for _ in range(limit):
        stroke = play_stroke(position, wild_intent(rng, position))
        yield stroke
        position = stroke.after
        if position.winner:
            return


def wild_position(rng):
    court = standard_court()
    options = RuleOptions(*(rng.random() < share for share in (0.6, 0.2, 0.5, 0.8, 0.3, 0.3, 0.3, 0.3, 0.5)))
    position = opening_position(
        court,
        rng.choice((2, 4)),
        options,
        plummers=rng.choice((6, 8, 13)),
        red_home=rng.choice(("west", "east")),
    )
    if rng.random() < 0.1:
        return position
    crowd = rng.choice([0j, 5.3 + 2.3j, *(point.at for point in position.route("red").points)])
    for name in position.balls:
        route = position.route(name)
        while spot_fault(court, at := crowd + _scatter(rng, rng.choice((0.2, 1.2))), position.spots()):
            pass
        near = [made for made, point in enumerate(route.points) if abs(point.at - at) < 1.3]
        made = rng.choice([*near, route.home_peg, rng.randrange(route.home_peg)])
        position = position.with_ball(name, Ball(at, made, made == route.far_peg + 1))
    return hand_on(revive(position), rng.choice(list(position.balls))).position


def wild_intent(rng, position):
    intent = Intent()
    if rng.random() < 0.05:
        intent = intent._replace(by=rng.choice(list(position.balls)), noticed_late=rng.random() < 0.7)
    if rng.random() < 0.04:
        return intent._replace(action=rng.choice(("pass", "touch")))
    if rng.random() < 0.03:
        intent = intent._replace(seen=frozenset([rng.choice(get_args(Fault))]))
    position, turn = as_played(position, intent)
    target, call = _plan(rng, position, turn)
    if turn.croquet:
        send = target - position.spot(turn.croquet) + _scatter(rng, 0.05)
        place = croquet_spot(position, turn.croquet, send)
        intent = intent._replace(croquet=rng.choice(("free", "foot")), place=place)
    elif not position.on_lawn(turn.ball):
        intent = intent._replace(place=usual_start(position, turn.ball) + _scatter(rng, 0.1))
    way = target - stance(position, intent).spots[turn.ball]
    speed = position.turf.speed_for(abs(way) + rng.choice((0.02, 0.3, 1, 3)))
    return intent._replace(
        angle=bearing(way) + rng.gauss(0, rng.choice((0.1, 1, 1, 40))),
        speed=min(speed, 12) if rng.random() < 0.93 else rng.uniform(0.01, 12),
        call=call + tuple(_any_item(rng, position) for _ in range(rng.choice((0, 0, 0, 0, 1, 2)))),
    )


def _plan(rng, position, turn):
    """Somewhere to aim, and a call that would suit."""
    others = position.spots(but=turn.ball)
    may_roquet = turn.may_roquet or position.is_rover(turn.ball)
    if others and rng.random() < (0.7 if may_roquet else 0.35):
        ball = rng.choice(list(others))
        return others[ball], (Item("roquet" if may_roquet and not turn.croquet else "touch", ball),)
    point = position.next_point(turn.ball) or position.route(turn.ball).points[0]
    at = position.balls[turn.ball].at
    if point.number and at is not None and abs(cmath.phase((point.at - at + 1e-9) / point.heading)) > 0.6:
        return point.at - point.heading * 0.7, ()
    return point.at, (Item("hoop", hoop=point.number),) if point.number and rng.random() < 0.8 else ()


def _any_item(rng, position):
    kind = rng.choice(("hoop", "roquet", "drive", "stake", "release", "touch", "chain", "oil"))
    ball, other = rng.choices(list(position.balls), k=2)
    if kind == "hoop":
        return Item(kind, hoop=rng.randint(1, 14))
    return Item(kind, ball, other if kind == "chain" else "")


def _scatter(rng, reach):
    return cmath.rect(reach * math.sqrt(rng.random()), rng.uniform(0, math.tau))
