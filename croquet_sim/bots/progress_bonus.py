"""A bonus for progress, so that two balls do not wait for each other for ever."""

import itertools
from collections.abc import Sequence
from random import Random

from croquet_sim.bots.evaluation import PROGRESS, may_linger
from croquet_sim.bots.turns_table import ONE_STROKE, TurnsTable
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.turns import may_play

EVENTFUL = PROGRESS | {Kind.KILLED, Kind.STAKED}
HEADWAY = 0.05  # turns; a stroke that saves less has only marked time
CLEAR_HEADWAY = 0.25  # the same for a ball that could stall

# The least eagerness with which a stroke that marks time is chosen again, and how each idle stroke raises it.
RESTLESS, GROWING, MOST_RESTLESS = 0.002, 1.6, 0.4
SLIGHT = 0.02  # less eagerness than this is not worth a second search

HASTE_ALONE = 0.15  # see `Evaluator`. Turns cost nothing while no opponent can play, but somebody is watching


def plays_alone(position: Position) -> bool:
    """Return whether every opponent that has not finished is a mouse that must wait to be freed."""
    team = TEAM[position.due.ball]
    return not any(may_play(position, ball) for ball in position.balls if TEAM[ball] != team)


def could_stall(position: Position) -> bool:
    """Return whether the ball to play could hold up the game, and its opponents do nothing about it."""
    return plays_alone(position) or may_linger(position)


def marks_time(before: Position, ruling: Ruling, turns_table: TurnsTable) -> bool:
    """Return whether a stroke gives up the turn, changes nothing and leaves the striker no better off."""
    striker, after = before.due.ball, ruling.position
    if ruling.has(*EVENTFUL) or not ruling.has(Kind.NEXT_TURN):
        return False
    if not (before.on_lawn(striker) and after.on_lawn(striker)) or partner_to_help(before, striker):
        return False
    saved = turns_table.of_ball(before, striker, ONE_STROKE) - turns_table.of_ball(after, striker, ONE_STROKE)
    return saved < (CLEAR_HEADWAY if could_stall(before) else HEADWAY)


def partner_to_help(position: Position, ball: str) -> str | None:
    """Return the partner of a rover, if that partner still has hoops to run."""
    home = position.route(ball).home_peg
    behind = (name for name, each in position.balls.items() if TEAM[name] == TEAM[ball] and each.made < home)
    return next(behind, None) if position.is_rover(ball) else None


def idle_strokes(strokes: Sequence[Stroke]) -> int:
    """Return how many of a game's last strokes have got nobody anywhere."""
    return sum(1 for _ in itertools.takewhile(lambda s: not s.ruling.has(*EVENTFUL), reversed(strokes)))


def impatience(position: Position, idle: int, rng: Random) -> float:
    """Return a random bonus for progress, usually 0 at first. It is unbounded, so waiting always ends."""
    if position.options.dead_ball_limit and any(ball.dead for ball in position.balls.values()):
        return 0.0  # this wait ends by itself
    least = MOST_RESTLESS if could_stall(position) else RESTLESS * GROWING ** min(idle, 20)
    eagerness = min(least, MOST_RESTLESS) * rng.paretovariate(1)
    return eagerness if eagerness > SLIGHT else 0.0
