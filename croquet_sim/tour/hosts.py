"""A garden's host, and what the host makes of a game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.localized import LocalizedText
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import TurnSummary, turn_so_far
from croquet_sim.referee.findings import CALL_FAILURES, Kind

GUEST_BALL, HOST_BALL = "red", "black"
Mood: TypeAlias = Literal["calm", "glad", "sorry"]
Occasion: TypeAlias = Literal["hello", "pleased", "upset", "impressed", "teasing", "won", "lost"]
USUAL_MOODS: dict[Occasion, Mood] = {
    "hello": "calm",
    "pleased": "glad",
    "upset": "sorry",
    "impressed": "sorry",
    "teasing": "glad",
    "won": "glad",
    "lost": "sorry",
}
_QUIET = 5  # strokes from one remark to the next, at least
_BREAK = 3  # points in one turn that are worth a remark


class Remark(NamedTuple):
    text: LocalizedText
    mood: Mood


class Host(NamedTuple):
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
            if count - spoke_at >= _QUIET and (occasion := _occasion(strokes[:count])):
                spoke_at, remark = count, self.remark(occasion, said[occasion])
                said[occasion] += 1
        return remark if spoke_at == len(strokes) else None


def _occasion(strokes: Sequence[Stroke]) -> Occasion | None:
    stroke = strokes[-1]
    ball, ruling = stroke.striker, stroke.ruling
    unlucky = {each.ball for each in ruling.findings if each.kind.is_grave or each.kind is Kind.OUT}
    if ball in unlucky:
        return "upset" if ball == HOST_BALL else "teasing"
    is_break = TurnSummary((stroke,)).points(ball) and len(turn_so_far(strokes).points(ball)) >= _BREAK
    if unlucky or is_break or ruling.has(Kind.ROQUET):
        return "pleased" if ball == HOST_BALL else "impressed"
    return "upset" if ball == HOST_BALL and ruling.has(*CALL_FAILURES, Kind.ROQUET_MISSED) else None
