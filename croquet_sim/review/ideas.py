"""An idea is a player's reason why a stroke was good or bad. It is given only if trials bear it out."""

from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.text import Phrase
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.court import Point
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import ball_name
from croquet_sim.review.follow_ups import FollowUp
from croquet_sim.review.trials import TrialResult

CLEAR_GAP = 0.25  # between two shares of trials; several times their noise, and plain to a player

DemonstrationKind: TypeAlias = Literal["threat", "chance", "blocked"]


class Demonstration(NamedTuple):
    """The reply or the next stroke that makes the difference."""

    kind: DemonstrationKind
    strokes: tuple[Stroke, ...]  # with no error
    label: Phrase
    follows_better: bool = False  # and not the stroke that was meant


class Idea(NamedTuple):
    name: str  # its title and its text are under `ideas.NAME`
    values: dict[str, object]
    demonstration: Demonstration | None = None

    @property
    def text(self) -> Phrase:
        return Phrase(f"ideas.{self.name}.text", self.values)


def times(share: float) -> Phrase:
    """Return a share of trials as so many times in ten, which is as finely as it is known."""
    return Phrase(f"ideas.times.tenths_{round(10 * share)}")


def demonstration(
    kind: DemonstrationKind, follow_up: FollowUp, label: str, follows_better: bool = False
) -> Demonstration | None:
    if not (strokes := follow_up.played()):
        return None
    values: dict[str, object] = {"ball": ball_name(strokes[0].striker), "times": times(follow_up.chance)}
    return Demonstration(kind, strokes, Phrase(f"ideas.label.{label}", values), follows_better)


def attack_values(found: FollowUp) -> dict[str, object]:
    strokes = found.played()
    how = "restart" if TrialResult(strokes[-1].before, strokes[-1].ruling).gains("restart") else "roquet"
    way = "hoop_first" if len(strokes) > 1 else how
    balls: dict[str, object] = {"ball": ball_name(strokes[0].striker), "target": ball_name(found.target)}
    return {"attack": Phrase(f"ideas.attack.{way}", balls), "chance": times(found.chance)}


def due_point(position: Position, ball: str) -> Point:
    point = position.next_point(ball)
    assert point, "a finished ball does not play"
    return point
