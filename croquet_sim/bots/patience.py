"""Waiting can be good play, but two balls must not wait for each other for ever."""

from random import Random

from croquet_sim.bots.chart import ONE_STROKE, Chart
from croquet_sim.bots.judgement import PROGRESS
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import TEAM, Position

HEADWAY = 0.05  # turns; a stroke that saves less has only marked time
PATIENT = 0.6  # the share of such strokes that are played as they are
RESTLESSNESS = 0.4  # the scale of the eagerness with which the rest are chosen again


def marks_time(before: Position, ruling: Ruling, chart: Chart) -> bool:
    """The stroke gives up the turn, changes nothing that matters and leaves the striker no better off."""
    assert before.turn is not None, "the game is over"
    striker, after = before.turn.ball, ruling.position
    if ruling.has(*PROGRESS, Kind.KILLED, Kind.STAKED) or not ruling.has(Kind.NEXT_TURN):
        return False
    if not (before.on_lawn(striker) and after.on_lawn(striker)) or _is_helping(before, striker):
        return False
    return chart.of_ball(before, striker, ONE_STROKE) - chart.of_ball(after, striker, ONE_STROKE) < HEADWAY


def _is_helping(position: Position, ball: str) -> bool:
    """A rover has nothing of its own to get on with while its partner has hoops to run."""
    home = position.route(ball).home_peg
    team = (each for name, each in position.balls.items() if TEAM[name] == TEAM[ball])
    return position.is_rover(ball) and any(each.made < home for each in team)


def impatience(chance: Random) -> float:
    """Usually none. It has no upper bound, so sooner or later it outweighs any risk."""
    return 0.0 if chance.random() < PATIENT else RESTLESSNESS * chance.paretovariate(1)
