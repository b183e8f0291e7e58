"""A bonus for progress, so that two balls do not wait for each other for ever."""

from random import Random

from croquet_sim.bots.evaluation import PROGRESS
from croquet_sim.bots.turns_table import ONE_STROKE, TurnsTable
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.turns import may_play

HEADWAY, HEADWAY_ALONE = 0.05, 0.25  # turns; a stroke that saves less has only marked time
QUEUE = 0.7  # m; two balls this near to the striker's hoop are in each other's way

# The share of time-marking strokes that are chosen again, and the least eagerness with which they are.
RESTLESS, RESTLESS_IN_QUEUE, RESTLESS_ALONE = (0.4, 0.05), (0.7, 0.1), (1.0, 0.4)

HASTE_ALONE = 0.15  # see `Evaluator`. Turns cost nothing while no opponent can play, but somebody is watching


def plays_alone(position: Position) -> bool:
    """Return whether every opponent that has not finished is a mouse that must wait to be freed."""
    team = TEAM[position.due.ball]
    return not any(may_play(position, ball) for ball in position.balls if TEAM[ball] != team)


def marks_time(before: Position, ruling: Ruling, turns_table: TurnsTable) -> bool:
    """Return whether a stroke gives up the turn, changes nothing and leaves the striker no better off."""
    striker, after = before.due.ball, ruling.position
    if ruling.has(*PROGRESS, Kind.KILLED, Kind.STAKED) or not ruling.has(Kind.NEXT_TURN):
        return False
    if not (before.on_lawn(striker) and after.on_lawn(striker)) or partner_to_help(before, striker):
        return False
    saved = turns_table.of_ball(before, striker, ONE_STROKE) - turns_table.of_ball(after, striker, ONE_STROKE)
    return saved < (HEADWAY_ALONE if plays_alone(before) else HEADWAY)


def partner_to_help(position: Position, ball: str) -> str | None:
    """Return the partner of a rover, if that partner still has hoops to run."""
    home = position.route(ball).home_peg
    behind = (name for name, each in position.balls.items() if TEAM[name] == TEAM[ball] and each.made < home)
    return next(behind, None) if position.is_rover(ball) else None


def impatience(position: Position, rng: Random) -> float:
    """Return a random bonus for progress, often 0. It is unbounded, so waiting always ends."""
    if position.options.dead_ball_limit and any(ball.dead for ball in position.balls.values()):
        return 0.0  # this wait ends by itself
    point = position.next_point(position.due.ball)
    near = sum(abs(at - point.at) < QUEUE for at in position.spots().values()) if point else 0
    share, least = RESTLESS_ALONE if plays_alone(position) else RESTLESS_IN_QUEUE if near > 1 else RESTLESS
    return least * rng.paretovariate(1) if rng.random() < share else 0.0
