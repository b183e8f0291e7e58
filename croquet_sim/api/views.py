"""What a `Game` shows of its court, its balls and its rulings."""

from typing import Any, NamedTuple

from croquet_sim.common.node import Node
from croquet_sim.croquet.files.intent import intent_data
from croquet_sim.croquet.files.position import read_next
from croquet_sim.croquet.files.report import stroke_report
from croquet_sim.croquet.files.told import told_data
from croquet_sim.croquet.files.trace_stroke import FINDING_NAMES
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.plane import xy
from croquet_sim.referee.position import Position

_BALL_SCALE = 1.6  # balls are drawn larger than life, to be seen in a small picture


class CourtView:
    """The lawn's `length` and `width` in metres, and each ball's route."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.length, self.width = position.court.length, position.court.width

    def spot(self, ball: str, point: int | str) -> tuple[float, float]:
        """Return the (x, y) of a hoop's number, "far-peg" or "home-peg", or raise a ValueError."""
        route = self._position.route(Node.of(ball, "ball").choice(self._position.balls))
        return xy(route.points[read_next(Node.of(point, "point"), route)].at)

    def __repr__(self) -> str:
        return f"<Court {self._position.court.name}, {self.length:g} × {self.width:g} m>"


class RulingFinding(NamedTuple):
    kind: str  # as a trace names it, such as "hoop-called"
    rules: list[int]  # the paragraphs that it cites; none for a remark, such as "next-turn"
    ball: str | None


class BallState(NamedTuple):
    at: tuple[float, float] | None  # None in hand or finished
    next: int | str | None  # a hoop's number, "far-peg" or "home-peg"; None once finished
    status: str  # "in-hand", "lawn", "oil", "mouse" or "finished"
    dead: bool


class StrokeOdds(NamedTuple):
    """The shares of a hand's tries, which add up to 1."""

    made: float
    stuck: float
    missed: float
    foul: float


class StrokeRuling:
    """The referee's ruling on one stroke. `rules` are the paragraphs cited, and `text` is in English."""

    def __init__(self, stroke: Stroke) -> None:
        self._stroke = stroke
        self.ball, self.refused, self.rules = stroke.striker, stroke.ruling.refused, stroke.ruling.rules

    @property
    def text(self) -> str:
        return str(self.to_json()["text"])

    @property
    def stroke(self) -> dict[str, Any]:
        """The stroke as it was meant, before the hand erred, as data for `Game.play`."""
        return told_data(self._stroke) if self._stroke.told else intent_data(self._stroke.intent)

    @property
    def findings(self) -> list[RulingFinding]:
        return [
            RulingFinding(FINDING_NAMES[each.kind], list(each.kind.cited), each.ball or None)
            for each in self._stroke.ruling.findings
        ]

    def to_json(self) -> dict[str, Any]:
        """Return the entry that `referee --json` prints for this stroke, as plain data."""
        return stroke_report(self._stroke)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StrokeRuling) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"<{'Refused' if self.refused else 'Ruling'}: {self.text}>"


def position_svg(position: Position) -> str:
    """Return the lawn and its balls, with a ring round the striker and another round its next point."""
    court, turn = position.court, position.turn
    length, width, radius = 1000 * court.length, 1000 * court.width, _BALL_SCALE * court.ball_radius
    shapes = [_circle(post.at, 0.045 if post.kind == "peg" else 0.025, "white") for post in court.posts]
    if turn and (point := position.next_point(turn.ball)):
        rings = [at for at in (point.at, position.balls[turn.ball].at) if at is not None]
        shapes += [_circle(at, 2.4 * radius, "none", "gold") for at in rings]
    shapes += [_circle(at, radius, ball, "white") for ball, at in position.spots().items()]
    box = f'x="{-length / 2:g}" y="{-width / 2:g}" width="{length:g}" height="{width:g}"'
    view = f"{-length / 2 - 100:g} {-width / 2 - 100:g} {length + 200:g} {width + 200:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" viewBox="{view}">'
        f'<rect {box} fill="#5C9444" stroke="#2C4A24" stroke-width="30"/>{"".join(shapes)}</svg>'
    )


def _circle(at: complex, radius: float, fill: str, edge: str = "none") -> str:
    place = f'cx="{1000 * at.real:z.0f}" cy="{-1000 * at.imag:z.0f}" r="{1000 * radius:.0f}"'
    return f'<circle {place} fill="{fill}" stroke="{edge}" stroke-width="16"/>'
