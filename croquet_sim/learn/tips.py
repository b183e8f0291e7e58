"""The rules that the first lessons leave out. Each is taught in a sentence, when it first comes up in play.

A tip's sentence is `tips.NAME` in the catalogue.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.progress import Progress
from croquet_sim.referee.findings import CALL_FAILURES, Kind
from croquet_sim.referee.position import Position
from croquet_sim.referee.roquet import roquet_refusal


class Tip(NamedTuple):
    name: str
    lesson: str | None  # that teaches it in full
    findings: Collection[Kind] = ()  # that bring it up, after the stroke
    is_needed: Callable[[Position], bool] = lambda position: False  # before the stroke


def _is_due(kind: str) -> Callable[[Position], bool]:
    return lambda position: (
        (point := position.next_point(position.due.ball)) is not None and point.kind == kind
    )


def _may_roquet(position: Position) -> bool:
    turn = position.due
    targets = () if turn.croquet or position.stuck_in(turn.ball) else position.spots(but=turn.ball)
    return any(roquet_refusal(position, turn, ball) is None for ball in targets)


def _faces_dead_ball(position: Position) -> bool:
    return any(ball.dead for ball in position.balls.values())


TIPS = (  # the most pressing first
    Tip("croquet", "rolls", is_needed=lambda position: position.due.croquet is not None),
    Tip("killed", "dead", [Kind.KILLED]),
    Tip("staked", "rover", [Kind.STAKED]),
    Tip("oil", "oil", [Kind.IN_OIL]),
    Tip("mouse", "mouse", [Kind.MOUSE]),
    Tip("dead", "dead", is_needed=_faces_dead_ball),
    Tip("far-peg", "dead", is_needed=_is_due("far-peg")),
    Tip("rover", "rover", is_needed=_is_due("home-peg")),
    Tip("opening", None, [Kind.OPENING_FAILED]),
    Tip("out", "knocks", [Kind.OUT]),
    Tip("knock", "knocks", [Kind.PUT_BACK]),
    Tip("wrong-way", None, [Kind.WRONG_WAY]),
    Tip("failed-call", "calls", CALL_FAILURES),
    Tip("uncalled", "calls", [Kind.HOOP_UNCALLED]),
    Tip("drive", "drive", [Kind.DRIVEN]),
    Tip("roquet", "roquet", [Kind.ROQUET], _may_roquet),
    Tip("mousetrap", "mousetrap", is_needed=_is_due("mousetrap")),
    Tip("call", "calls", [Kind.HOOP_CALLED]),
    Tip("route", None, is_needed=lambda position: not position.balls[position.due.ball].made),
    Tip("slope", "slopes", is_needed=lambda position: not position.court.ground.is_level),
)


def tip_for(position: Position, recent: Iterable[Stroke], progress: Progress) -> Tip | None:
    """Return what to teach a person who is to play, after the strokes since their last turn to aim."""
    found = {finding.kind for stroke in recent for finding in stroke.ruling.findings}
    unknown = (tip for tip in TIPS if tip.name not in progress.taught and tip.lesson not in progress.finished)
    return next((tip for tip in unknown if found.intersection(tip.findings) or tip.is_needed(position)), None)


def lesson_for_mishaps(strokes: Sequence[Stroke], balls: Collection[str], progress: Progress) -> str | None:
    """Return the unfinished lesson on what most often went wrong for these balls, if there is one."""
    mishaps = (
        finding.kind
        for stroke in strokes
        for finding in stroke.ruling.findings
        if finding.ball in balls and (finding.kind.is_grave or finding.kind.severity == "setback")
    )
    lessons = Counter(tip.lesson for kind in mishaps for tip in TIPS if kind in tip.findings)
    return next((name for name, _ in lessons.most_common() if name and name not in progress.finished), None)
