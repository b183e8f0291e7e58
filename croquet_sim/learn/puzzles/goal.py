"""A puzzle's goal: whether a stroke reaches it, and the parts in which it is told and marked on the lawn."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from croquet_sim.common.text import Catalogue, Phrase, capital
from croquet_sim.croquet.files.expectation import Expectation
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.court import Point
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.words import ball_name, point_name

_BY_STATUS = {"in-hand": "stake", "mouse": "trap", "oil": "oil", "lawn": "free", "finished": "finish"}


class GoalPart(NamedTuple):
    kind: str  # its words are `puzzles.goal.KIND`
    ball: str
    spot: complex | None = None  # that the ball must get to
    point: Point | None = None  # that it must make

    def is_done(self, position: Position) -> bool:
        """Return whether this part has been done. Some are known only with the whole goal, and never are."""
        if self.point:
            return self.point in position.route(self.ball).points[: position.balls[self.ball].made]
        return _BY_STATUS.get(position.status(self.ball)) == ("stake" if self.kind == "kill" else self.kind)


class Goal(NamedTuple):
    """An `expect` that must hold after some stroke of the turn. A ball may get further than its `next`."""

    expect: Expectation
    start: Position

    def points(self, ball: str) -> tuple[Point, ...]:
        """Return the points that a ball is to make."""
        ahead = self.start.route(ball).points[self.start.balls[ball].made :]
        wanted = self.expect.values.get(f"balls.{ball}.next")
        return next((ahead[:count] for count, point in enumerate(ahead) if point.label == wanted), ())

    def is_met_by(self, stroke: Stroke) -> bool:
        before, after, values = stroke.before, stroke.after, dict(self.expect.values)
        if stroke.ruling.has(Kind.UPROOTED) or after.balls == before.balls:
            return False
        for name, ball in self.start.balls.items():
            if (count := len(self.points(name))) and after.balls[name].made >= ball.made + count:
                del values[f"balls.{name}.next"]
        return self.expect._replace(values=values).is_met_by(stroke)

    def parts(self) -> list[GoalPart]:
        """Return what is to be done, the other balls' share first."""
        start, values, striker = self.start, self.expect.values, self.start.due.ball
        balls = sorted(start.balls, key=lambda ball: ball == striker)
        parts = [part for ball in balls for part in self._parts_of(ball)]
        if target := values.get("croquet"):
            parts.append(GoalPart("roquet", target))
        elif values.get("turn") == striker:
            parts.append(GoalPart("keep", striker))
        return parts

    def _parts_of(self, ball: str) -> Iterator[GoalPart]:
        start, values = self.start, self.expect.values
        for point in self.points(ball):
            hoop, peg_kind = ("hoop", "peg") if ball == start.due.ball else ("drive", "drive_peg")
            kind = hoop if point.number else peg_kind
            yield GoalPart(kind, ball, point.at, point)
        status = "finished" if values.get("winner") == TEAM[ball] else values.get(f"balls.{ball}.status")
        if status and status != start.status(ball):
            kind = "kill" if status == "in-hand" and self._may_kill() else _BY_STATUS[status]
            peg = start.route(ball).points[-1].at
            yield GoalPart(kind, ball, {"stake": peg, "finish": peg, "trap": 0j}.get(kind))
        if ring := self.expect.rings.get(ball):
            yield GoalPart("ring", ball, ring.centre)

    def _may_kill(self) -> bool:
        """Return whether the striker is dead, or will be after its next point."""
        striker = self.start.due.ball
        ball = self.start.balls[striker]
        return ball.dead or ball.made == self.start.route(striker).far_peg

    @property
    def has_words(self) -> bool:
        """Return whether its parts say all that it asks."""
        striker, parts = self.start.due.ball, self.parts()
        said = {"winner": TEAM[striker], "turn": striker, "croquet": self.expect.values.get("croquet")}
        return bool(parts) and all(
            key.endswith((".next", ".status", ".at")) or (key in said and said[key] == value)
            for key, value in self.expect.values.items()
        )

    def in_words(self, say: Catalogue) -> str:
        parts, striker = self.parts(), self.start.due.ball
        if "winner" in self.expect.values:
            parts = [*(part for part in parts if part.kind != "finish"), GoalPart("win", striker)]
        *first, last = (say.words(each) for each in self._clauses(parts))
        what = say("puzzles.goal.both", first=", ".join(first), last=last) if first else last
        return capital(
            say("puzzles.goal.plain" if parts[-1].kind == "keep" else "puzzles.goal.this_turn", what=what)
        )

    def _clauses(self, parts: list[GoalPart]) -> Iterator[Phrase]:
        striker = self.start.due.ball
        for (kind, ball), group in itertools.groupby(parts, lambda part: (part.kind, part.ball)):
            *earlier, part = group
            name = ball_name(ball)
            if ball != striker and TEAM[ball] == TEAM[striker]:
                name = Phrase("puzzles.goal.partner", {"ball": name})
            if kind == "hoop" and earlier:
                count = len(earlier) + 1
                yield Phrase(f"puzzles.goal.hoops.{count if count < 5 else 'many'}", {"n": count})
            else:
                yield Phrase(
                    f"puzzles.goal.{kind}", {"ball": name, "point": part.point and point_name(part.point)}
                )
