"""A feat: something to do so many times in one game, whoever wins it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.localized import LocalizedText
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import TurnSummary, ends_turn
from croquet_sim.referee.findings import Kind

Deed: TypeAlias = Literal["hoop", "mousetrap", "roquet"]  # the mousetrap is a hoop too
MISHAPS = {"oil": Kind.IN_OIL, "mouse": Kind.MOUSE, "out": Kind.OUT}


class Feat(NamedTuple):
    text: LocalizedText
    deed: Deed
    times: int = 1
    distance: float = 0.0  # m from which the deed must be done, at least
    in_one_turn: bool = False
    without: frozenset[Kind] = frozenset()  # any of these starts the count again

    def progress(self, strokes: Iterable[Stroke], ball: str) -> int:
        """Return how far a ball has come by its own strokes. Once that is `times`, it stays so."""
        count = 0
        for stroke in (stroke for stroke in strokes if stroke.striker == ball):
            count += sum(distance >= self.distance for distance in self._distances(stroke))
            if any(each.kind in self.without and each.ball == ball for each in stroke.ruling.findings):
                count = 0
            if count >= self.times:
                return self.times
            if self.in_one_turn and ends_turn(stroke):
                count = 0
        return count

    def _distances(self, stroke: Stroke) -> Iterator[float]:
        """Yield the distance from which the stroke did the deed, for each time that it did."""
        if not stroke.shot:
            return
        done, spots = TurnSummary((stroke,)), stroke.shot.positions(0)
        if self.deed == "roquet":
            targets = [spots[ball] for ball in done.roqueted]
        else:
            kinds = {self.deed, "mousetrap"}
            targets = [point.at for point in done.points(stroke.striker) if point.kind in kinds]
        yield from (abs(target - spots[stroke.striker]) for target in targets)
