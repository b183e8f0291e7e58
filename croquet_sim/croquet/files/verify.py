"""Verifying a trace: each stroke is played and judged again from its stored start."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from croquet_sim.common.incremental import Work
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.files.trace import Trace
from croquet_sim.croquet.files.trace_stroke import (
    StoredClaims,
    findings_in_format_1,
    rules_in_format_1,
    stored_claims,
)
from croquet_sim.croquet.stroke import Stroke, play_stroke, told_stroke
from croquet_sim.physics.motion import position_at
from croquet_sim.physics.shot import Shot, ShotEvent
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import ball_name

SAME_STOP = 0.001  # m
SAME_PATH = 0.02  # m, at any one instant; looser, since a ball that is a little late is well behind
SAME_ERROR = 1e-6  # the hand's error is stored to six places


class Difference(NamedTuple):
    number: int  # of the stroke, from 1, through all the games
    what: Phrase
    stored: Stroke
    replayed: Stroke


def verifying(trace: Trace) -> Work[Difference | None]:
    """Play every stroke again, and return the first that differs."""
    for number, (stored, said) in enumerate(zip(trace.strokes, trace.stated, strict=True), 1):
        replayed = played_again(stored)
        if what := difference(stored, replayed) or _summary_difference(said, stored, replayed):
            return Difference(number, what, stored, replayed)
        yield number / trace.length
    return None


def played_again(stroke: Stroke) -> Stroke:
    if stroke.told:
        return told_stroke(stroke.before, stroke.told)
    return play_stroke(stroke.before, stroke.intent, stroke.swing)


def difference(stored: Stroke, replayed: Stroke) -> Phrase | None:
    return next(_differences(stored, replayed), None)


def _differences(stored: Stroke, replayed: Stroke) -> Iterator[Phrase]:
    """Yield the differences, the weightiest first. Each check assumes that those before it passed."""
    if stored.ruling.findings not in (replayed.ruling.findings, findings_in_format_1(replayed.ruling)):
        yield Phrase("replay.differs.ruling")
    if _moving(stored) != _moving(replayed):
        yield Phrase("replay.differs.events")
    shots = (stored.shot, replayed.shot) if stored.shot and replayed.shot else None
    if shots:
        yield from _apart("stop", *({ball: shot.end(ball) for ball in shot.motion} for shot in shots))
    if _without_spots(stored.after) != _without_spots(replayed.after):
        yield Phrase("replay.differs.state")
    yield from _apart("spot", stored.after.spots(), replayed.after.spots())
    if shots:
        yield from _shot_differences(*shots)


def _moving(stroke: Stroke) -> set[str]:
    return set(stroke.shot.motion) if stroke.shot else set()


def _apart(key: str, stored: dict[str, complex], replayed: dict[str, complex]) -> Iterator[Phrase]:
    for ball, spot in stored.items():
        if (gap := abs(spot - replayed[ball])) > SAME_STOP:
            yield Phrase(f"replay.differs.{key}", {"ball": ball_name(ball), "mm": gap * 1000})


def _without_spots(position: Position) -> object:
    """Return the position without where the balls lie."""
    balls = {name: ball._replace(at=None if ball.at is None else 0j) for name, ball in position.balls.items()}
    return balls, position.turn, position.forfeits, position.winner, position.guessed


def _shot_differences(stored: Shot, replayed: Shot) -> Iterator[Phrase]:
    if _contacts(stored) != _contacts(replayed):
        yield Phrase("replay.differs.events")
    for ball, path in stored.motion.items():
        again = replayed.motion[ball]
        starts = [segment.start for segment in path]
        times = [*starts, *((start + end) / 2 for start, end in itertools.pairwise(starts))]
        if any(abs(position_at(path, t) - position_at(again, t)) > SAME_PATH for t in times):
            yield Phrase("replay.differs.path", {"ball": ball_name(ball)})


def _contacts(shot: Shot) -> set[object]:
    """Return what met what, but not how often: rounding may change how a ball rattles in a jam."""
    events = (event for event in shot.events if not _is_borderline(shot, event))
    return {(event.kind, frozenset((event.ball, event.other)), event.way) for event in events}


def _is_borderline(shot: Shot, event: ShotEvent) -> bool:
    """Return whether a ball stopped on a hoop's plane, where rounding decides if it has crossed."""
    at = position_at(shot.motion[event.ball], event.t)
    return event.kind == "cross" and abs(at - shot.end(event.ball)) < SAME_STOP


def _summary_difference(said: StoredClaims, stored: Stroke, replayed: Stroke) -> Phrase | None:
    true = stored_claims(replayed)
    if said.rules not in (true.rules, rules_in_format_1(replayed.ruling)):
        return Phrase("replay.differs.rules")
    if math.dist(said.hand_error, true.hand_error) > SAME_ERROR or stored.swing != replayed.swing:
        return Phrase("replay.differs.swing")
    return None
