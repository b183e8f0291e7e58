"""A garden's host, and what the host makes of a game."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.localized import LocalizedText
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import TurnSummary, turn_so_far
from croquet_sim.referee.findings import CALL_FAILURES, Kind
from croquet_sim.referee.position import Position

GUEST_BALL, HOST_BALL = "red", "black"
Mood: TypeAlias = Literal["calm", "glad", "sorry"]
Occasion: TypeAlias = Literal["hello", "habit", "pleased", "upset", "impressed", "teasing", "won", "lost"]
USUAL_MOODS: dict[Occasion, Mood] = {
    "hello": "calm",
    "habit": "glad",
    "pleased": "glad",
    "upset": "sorry",
    "impressed": "sorry",
    "teasing": "glad",
    "won": "glad",
    "lost": "sorry",
}
_QUIET = 5  # strokes from one remark to the next, unless a ball is sent back to the start
_BREAK = 3  # points in one turn that are worth a remark
_HARD = 2.0  # m/s
_NEAR, _FAR = 0.7, 1.2  # m from a hoop


def _calls(stroke: Stroke, kind: str) -> bool:
    return any(item.kind == kind for item in stroke.intent.call)


def _to_next_point(position: Position, of: str = HOST_BALL) -> float:
    """Return how far the host's ball lies from a ball's next point. NaN is neither near nor far."""
    point, at = position.next_point(of), position.balls[HOST_BALL].at
    return abs(point.at - at) if point and at is not None else math.nan


def _stops_near(stroke: Stroke, point_of: str) -> bool:
    return not stroke.intent.call and _to_next_point(stroke.after, point_of) <= _NEAR


# What an opponent sees of each habit that a host may have.
HABIT_SIGNS: Mapping[str, Callable[[Stroke], bool]] = {
    "hard_hitting": lambda stroke: bool(stroke.intent.call) and stroke.intent.speed >= _HARD,
    "creeping": lambda stroke: _stops_near(stroke, HOST_BALL),
    "blocking": lambda stroke: _stops_near(stroke, GUEST_BALL),
    "rushing": lambda stroke: _calls(stroke, "hoop") and _to_next_point(stroke.before) >= _FAR,
    "roqueting": lambda stroke: _calls(stroke, "roquet"),
}


class Remark(NamedTuple):
    text: LocalizedText
    mood: Mood


class GardenHost(NamedTuple):
    name: LocalizedText
    portrait: str  # a file in data/art/hosts, less its suffix
    level: str
    habit: str
    about: LocalizedText
    says: Mapping[Occasion, Sequence[LocalizedText]]  # taken in turn
    moods: Mapping[Occasion, Mood]

    def remark(self, occasion: Occasion, earlier: int = 0) -> Remark:
        """Return what is said on an occasion that has come up so many times before."""
        lines = self.says[occasion]
        return Remark(lines[earlier % len(lines)], self.moods[occasion])

    def remark_on(self, strokes: Sequence[Stroke]) -> Remark | None:
        """Return what is said after the last of a game's strokes, if anything is."""
        if not strokes:
            return self.remark("hello")
        if winner := strokes[-1].after.winner:
            return self.remark("won" if winner == HOST_BALL else "lost")
        said, spoke_at, remark = Counter[Occasion](), -_QUIET, None
        for count in range(1, len(strokes) + 1):
            may_speak = count - spoke_at >= _QUIET or strokes[count - 1].ruling.has(Kind.STAKED, Kind.KILLED)
            if may_speak and (occasion := self._occasion(strokes[:count])):
                spoke_at, remark = count, self.remark(occasion, said[occasion])
                said[occasion] += 1
        return remark if spoke_at == len(strokes) else None

    def shows_habit(self, stroke: Stroke) -> bool:
        return stroke.striker == HOST_BALL and stroke.shot is not None and HABIT_SIGNS[self.habit](stroke)

    def _occasion(self, strokes: Sequence[Stroke]) -> Occasion | None:
        stroke = strokes[-1]
        ball, ruling, is_own = stroke.striker, stroke.ruling, stroke.striker == HOST_BALL
        unlucky = {each.ball for each in ruling.findings if each.kind.is_grave or each.kind is Kind.OUT}
        if ball in unlucky:
            return "upset" if is_own else "teasing"
        if self.shows_habit(stroke) and not unlucky:
            return "habit"
        is_break = TurnSummary((stroke,)).points(ball) and len(turn_so_far(strokes).points(ball)) >= _BREAK
        if unlucky or is_break or ruling.has(Kind.ROQUET):
            return "pleased" if is_own else "impressed"
        return "upset" if is_own and ruling.has(*CALL_FAILURES, Kind.ROQUET_MISSED) else None
