"""A plan is a stroke worth trying, with what it is for."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.physics.impacts import HARDEST_STROKE, ROLLS
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.referee.intent import Call, Intent
from croquet_sim.referee.mallet import mallet_faults
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import refusal
from croquet_sim.referee.stance import stance

# Each has its sentence, `bots.reason.TACTIC`, in the catalogue.
Tactic: TypeAlias = Literal[
    "hoop",
    "two_hoops",
    "hoop_and_peg",
    "far_peg",
    "finish",
    "position",
    "approach",
    "get_out",
    "move",
    "block",
    "follow",
    "roquet",
    "roquet_partner",
    "drive",
    "release",
    "unblock",
    "stake",
    "kill",
    "croquet_hoop",
    "croquet_position",
    "send_partner",
    "send_away",
    "trap",
]
SOFTEST_STROKE = 0.05  # m/s
ALIKE, SAME_PLACE = 0.07, 0.01  # a share of a stroke's velocity or of the dial, and m
STOP_SHOT = ROLLS["stop"]  # the lowest that a bot turns the dial


class Plan(NamedTuple):
    tactic: Tactic
    intent: Intent
    ball: str = ""  # the other ball that it is about

    def is_like(self, other: "Plan") -> bool:
        """Return whether the two would have much the same outcomes."""
        ours, theirs = self.intent, other.intent
        return (
            (ours.call, ours.croquet) == (theirs.call, theirs.croquet)
            and abs(ours.speed / theirs.speed * heading(ours.angle - theirs.angle) - 1) < ALIKE
            and abs(ours.roll - theirs.roll) < ALIKE
            and abs((ours.place or 0) - (theirs.place or 0)) < SAME_PLACE
        )


class Setup:
    """The striker where it lies, or where it would be placed."""

    def __init__(self, position: Position, place: complex | None = None) -> None:
        self.position, self.turn, self.place = position, position.due, place
        self.court, self.turf = position.court, position.turf
        self.striker = self.turn.ball
        self.at = position.spot(self.striker) if place is None else place

    def strokes(
        self, marks: Iterable[complex], overshoots: Iterable[float], call: Call = ()
    ) -> Iterator[Intent]:
        """Yield strokes at each mark, with the strength to roll each of these many metres past it."""
        ways = [mark - self.at for mark in marks]
        for overshoot in overshoots:
            for way in ways:
                speed = playable(self.turf.speed_for(abs(way) + overshoot))
                yield Intent(bearing(way), speed, call, self.place)

    def across(self, mark: complex, offsets: Iterable[float]) -> list[complex]:
        """Return marks this many metres to the left of one, as the striker sees it."""
        way = mark - self.at
        return [mark + 1j * offset * way / (abs(way) or 1) for offset in offsets]


def playable(speed: float) -> float:
    return min(max(speed, SOFTEST_STROKE), HARDEST_STROKE)


def is_fair(position: Position, intent: Intent) -> bool:
    """Return whether the referee would accept the intent and the mallet would not foul."""
    return refusal(position, intent) is None and not mallet_faults(stance(position, intent), intent.angle)
