"""One ball's way through the hoops in one stroke (§19 to §22, §24)."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from croquet_sim.physics.court import MOUSETRAP, OPPOSITE_GATE, Gate, Point
from croquet_sim.referee.facts import Facts
from croquet_sim.referee.position import Position


class PointMade(NamedTuple):
    when: int
    point: Point


class _Crossing(NamedTuple):
    when: int
    gate: Gate
    way: int

    @property
    def eastward(self) -> int:
        return 1 if self.gate.normal.real * self.way > 0 else -1


@dataclass(slots=True)
class HoopProgress:
    """What would count if the ball's move stood. Hoops are given by their numbers on its route."""

    made: int  # points, at the end
    points: list[PointMade] = field(default_factory=list)
    backward: list[int] = field(default_factory=list)
    undue: list[int] = field(default_factory=list)
    while_lifted: int = 0  # the hoop that was due, if it was passed after a roquet and did not count
    side_exit: bool = False
    wrong_diagonal: bool = False  # of the mousetrap, when it was due
    left_forward: bool = False  # from the hoop that it was stuck in
    home_peg: int | None = None  # when it hit its own

    @property
    def runs(self) -> list[PointMade]:
        return [made for made in self.points if made.point.number]


def follow(
    position: Position,
    ball: str,
    facts: Facts,
    started: int,
    *,
    scores: bool = True,
    lifted: float = math.inf,
) -> HoopProgress:
    """Follow a ball that was set moving at time `started`.

    Without `scores` it can make no point. From the time `lifted`, hoops never count against it, and
    count for it only under the house rule `hoop_after_roquet`.
    """
    return _Follower(position, ball, scores, lifted).follow(facts, started)


class _Follower:
    def __init__(self, position: Position, ball: str, scores: bool, lifted: float) -> None:
        self._position, self._ball, self._scores, self._lifted = position, ball, scores, lifted
        self._route = position.route(ball)
        self._stuck_in = position.stuck_in(ball)

    def follow(self, facts: Facts, started: int) -> HoopProgress:
        route, gates = self._route, self._position.court.gates
        progress = HoopProgress(self._position.balls[self._ball].made)
        stop = facts.stops.get(self._ball)
        if stop is None:
            return progress
        if self._scores and self._stuck_in == MOUSETRAP != stop.hoop:
            self._free_mouse(progress, started)
        pending = self._head_start(started)
        for when, note in enumerate(facts.notes):
            if note.ball != self._ball:
                continue
            if note.kind == "cross":
                if pending and pending[-1].gate.name == note.other and pending[-1].way != note.way:
                    pending.pop()  # through and straight back again
                else:
                    pending.append(_Crossing(when, gates[note.other], note.way))
            elif note.kind == "peg" and note.other == route.points[route.home_peg].name:
                self._count(progress, pending)
                progress.home_peg = when
                return progress
            elif note.kind == "peg" and self._far_peg_due(progress, pending):
                self._count(progress, pending)
                self._make(progress, when)
                pending = []
        self._count(progress, [crossing for crossing in pending if crossing.gate.hoop != stop.hoop])
        return progress

    def _free_mouse(self, progress: HoopProgress, when: int) -> None:
        """Give a freed mouse the mousetrap if that was due, whichever way it left (§22)."""
        if self._route.points[progress.made].kind == "mousetrap":
            self._make(progress, when)

    def _head_start(self, when: int) -> list[_Crossing]:
        """Return the crossing that a stuck ball begins with, if its centre is already beyond the plane.
        A ball in oil counts as behind its hoop, and a mouse as inside the trap."""
        if self._stuck_in is None:
            return []
        at = self._position.spot(self._ball)
        way = 1 if self._stuck_in == MOUSETRAP else self._route.forward(self._position.balls[self._ball].made)
        gates = (gate for gate in self._position.court.gates.values() if gate.hoop == self._stuck_in)
        return [_Crossing(when, gate, way) for gate in gates if gate.side(at) == way][:1]

    def _far_peg_due(self, progress: HoopProgress, pending: list[_Crossing]) -> bool:
        trial = HoopProgress(progress.made)
        self._count(trial, pending)
        return self._scores and trial.made == self._route.far_peg

    def _make(self, progress: HoopProgress, when: int) -> None:
        progress.points.append(PointMade(when, self._route.points[progress.made]))
        progress.made += 1

    def _count(self, progress: HoopProgress, crossings: list[_Crossing]) -> None:
        """Make these crossings final."""
        if crossings and crossings[0].gate.hoop == self._stuck_in and not self._scores:
            progress.left_forward = crossings[0].eastward == self._route.forward(progress.made)
        entered = None
        for crossing in crossings:
            if progress.made == self._route.home_peg:
                return  # a rover may pass any hoop either way (§28)
            if crossing.gate.hoop != MOUSETRAP:
                self._pass(progress, crossing)
            elif crossing.way < 0:
                entered = crossing.gate.name
            elif entered == OPPOSITE_GATE[crossing.gate.name]:
                self._pass(progress, crossing)
            elif entered is not None and crossing.when < self._lifted:
                progress.side_exit = True

    def _pass(self, progress: HoopProgress, crossing: _Crossing) -> None:
        due = self._route.points[progress.made]
        is_forward = crossing.eastward == self._route.forward(progress.made)
        if crossing.when > self._lifted:
            is_run = is_forward and due.gate == crossing.gate.name
            if is_run and self._position.options.hoop_after_roquet:
                self._make(progress, crossing.when)
            elif is_run:
                progress.while_lifted = due.number
        elif not is_forward:
            progress.backward.append(self._route.number_of(crossing.gate.hoop, progress.made))
        elif self._scores and due.gate == crossing.gate.name:
            self._make(progress, crossing.when)
        elif self._scores and due.name == crossing.gate.hoop:
            progress.wrong_diagonal = True
        else:
            progress.undue.append(self._route.number_of(crossing.gate.hoop, progress.made))
