"""The terms and the positions from which the self-play for training starts."""

from dataclasses import replace
from random import Random

from croquet_sim.bots.race import Hands
from croquet_sim.bots.turns_table import STEADIEST
from croquet_sim.croquet.files.court import shipped_court, standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.physics.court import Court
from croquet_sim.physics.plane import heading
from croquet_sim.referee.position import DEAD_TURNS, TEAM, Ball, Position, RuleOptions, Turn, opening_position
from croquet_sim.referee.turns import may_play

HAND_SHARES = {HANDS["beginner"]: 2.0, HANDS["club"]: 4.0, HANDS["expert"]: 7.0, STEADIEST: 0.5}
COURT_SHARES = {"garden": 76, "yard": 6, "manor": 4, "orchard": 6, "hillside": 6, "field": 2}
DOUBLES, UNEQUAL, SELF_RELEASE, DEAD_BALL_LIMIT = 0.3, 0.3, 0.65, 0.6  # shares of the terms
SCATTERED, DEAD_NEIGHBOUR = 0.5, 0.2  # shares of the starts, and of the crowded positions


def random_terms(rng: Random) -> tuple[Position, Hands]:
    """Return an opening position, and the hands that play from it."""
    (name,) = rng.choices(list(COURT_SHARES), list(COURT_SHARES.values()))
    court = _field() if name == "field" else shipped_court(name)
    count = 4 if rng.random() < DOUBLES else 2
    options = RuleOptions(
        self_release=rng.random() < SELF_RELEASE, dead_ball_limit=rng.random() < DEAD_BALL_LIMIT
    )
    opening = opening_position(court, count, options.in_force(count))
    red, black = rng.choices(list(HAND_SHARES), list(HAND_SHARES.values()), k=2)
    by_team = {"red": red, "black": black if rng.random() < UNEQUAL else red}
    return opening, {ball: by_team[TEAM[ball]] for ball in opening.balls}


def _field() -> Court:
    """Return the standard court at twice the size, with the same balls and hoops."""
    court = standard_court()
    hoops = tuple((name, at * 2) for name, at in court.hoops)
    return replace(
        court, length=court.length * 2, width=court.width * 2, west_peg=court.west_peg * 2, hoops=hoops
    )


def random_start(opening: Position, rng: Random) -> Position:
    """Return the opening, or balls scattered about their next points at any stage of a game."""
    position = opening
    if rng.random() < SCATTERED or (len(opening.balls) > 2 and rng.random() < SCATTERED):
        for ball in position.balls:
            route = position.route(ball)
            made = min(rng.randrange(route.home_peg + 3), route.home_peg)
            at = route.points[made].at + _offset(1, rng)
            position = _with_ball(position, ball, Ball(at, made, dead=made == route.far_peg + 1))
    return position._replace(
        turn=Turn(rng.choice([ball for ball in position.balls if may_play(position, ball)]))
    )


def crowded(position: Position, rng: Random) -> Position:
    """Return the position with another ball moved up to the striker or its point, and sometimes made dead."""
    striker = position.due.ball
    point, others = position.next_point(striker), list(position.spots(but=striker))
    if not (point and others and position.on_lawn(striker)) or position.due.croquet:
        return position
    ball, at = rng.choice(others), rng.choice([position.spot(striker), point.at]) + _offset(0.25, rng)
    if rng.random() < DEAD_NEIGHBOUR:
        left = rng.randint(1, DEAD_TURNS) if position.options.dead_ball_limit else DEAD_TURNS
        return _with_ball(position, ball, Ball(at, position.route(ball).far_peg + 1, True, left))
    return _with_ball(position, ball, position.balls[ball]._replace(at=at))


def jittered(position: Position, rng: Random) -> Position:
    """Return a position of the same kind, with each ball a little way off."""
    for ball, at in position.spots().items():
        offset = _offset(rng.choice((0.03, 0.1, 0.4)), rng)
        position = _with_ball(position, ball, position.balls[ball]._replace(at=at + offset))
    return position


def _offset(mean: float, rng: Random) -> complex:
    return rng.expovariate(1 / mean) * heading(rng.uniform(0, 360))


def _with_ball(position: Position, name: str, ball: Ball) -> Position:
    """Return the position with the ball so, unless there is no room or that puts it into oil or out of it."""
    court, was = position.court, position.balls[name].at
    assert ball.at is not None
    has_room = court.contains(ball.at) and court.obstacle(ball.at, position.spots(but=name)) is None
    stays = court.hoop_at(ball.at) == (None if was is None else court.hoop_at(was))
    return position.with_ball(name, ball) if has_room and stays else position
