"""Rulings, and every kind of finding that they are made of. They hold no words: see `words`."""

from enum import Enum
from typing import Literal, NamedTuple

from croquet_sim.referee.intent import Item
from croquet_sim.referee.position import Position

Group = Literal["refusal", "fault", "ruling", "remark"]
Severity = Literal["plain", "gain", "setback", "stuck", "loss", "foul"]
LAST_PARAGRAPH = 29


class Kind(Enum):
    """A kind of finding, with its paragraphs and severity. Its sentence is `referee.NAME` in the catalogue.

    A remark only describes what follows from a ruling, so its paragraphs are for looking up and
    are not among those that the ruling cites.
    """

    group: Group
    severity: Severity  # for the ball that the finding is about
    paragraphs: tuple[int, ...]

    def __new__(cls, group: Group, *details: int | Severity) -> "Kind":
        kind = object.__new__(cls)
        kind._value_ = len(cls.__members__)
        kind.group, kind.paragraphs = group, tuple(each for each in details if isinstance(each, int))
        kind.severity = next((each for each in details if not isinstance(each, int)), "plain")
        return kind

    @property
    def cited(self) -> tuple[int, ...]:
        """The paragraphs that a ruling cites for it. A remark has its own, but cites none."""
        return () if self.group == "remark" else self.paragraphs

    @property
    def is_foul(self) -> bool:
        return self.severity == "foul"

    @property
    def is_grave(self) -> bool:
        """Return whether this is a foul, or leaves a ball stuck or taken off the lawn."""
        return self.severity in ("stuck", "loss", "foul")

    GAME_OVER = "refusal", 29
    NOT_IN_PLAY = "refusal", 8
    MOUSE_MAY_NOT_PLAY = "refusal", 22
    BAD_START = "refusal", 10
    NOT_IN_HAND = "refusal", 10
    CROQUET_MISSING = "refusal", 25
    CROQUET_NOT_DUE = "refusal", 25
    BAD_CROQUET_SPOT = "refusal", 25
    NO_FOOT_STROKE = "refusal", 25
    HELD_BALL_CALLED = "refusal", 9, 25
    CALL_FROM_OIL = "refusal", 21
    CALL_FROM_MOUSETRAP = "refusal", 21, 22
    CALLED_TWICE = "refusal", 9
    OIL_NOT_LAST = "refusal", 9
    ROVER_IN_OIL = "refusal", 9, 28
    NOT_ON_LAWN = "refusal", 9
    TOUCH_OF_ITSELF = "refusal", 9
    HOOP_NOT_DUE = "refusal", 20
    NO_HOOP_LEFT = "refusal", 20
    DRIVE_NOT_PARTNER = "refusal", 23
    DRIVE_OF_MOUSE = "refusal", 23
    DRIVE_WITHOUT_HOOP = "refusal", 23
    STAKE_NOT_OPPONENT = "refusal", 26
    RELEASE_NOT_MOUSE = "refusal", 22
    ROQUET_NOT_FIRST = "refusal", 25
    ROQUET_WITH_HOOP = "refusal", 25
    ROQUET_IN_CROQUET = "refusal", 25
    ROQUET_BY_LAMB = "refusal", 25
    ROQUET_BY_DEAD = "refusal", 25
    ROQUET_WITHOUT_HOOP = "refusal", 25
    ROQUET_OF_NOTHING = "refusal", 25
    ROQUET_OF_LAMB = "refusal", 25
    ROQUET_OF_DEAD = "refusal", 25
    ROQUET_AFTER_FAR_PEG = "refusal", 25
    ROQUET_OF_OIL = "refusal", 25
    ROQUET_OF_MOUSE = "refusal", 25
    ROQUET_TOO_NEAR = "refusal", 25
    ROQUET_OF_TOUCHED = "refusal", 25
    ROQUET_AGAIN = "refusal", 25
    BAD_SPEED = "refusal", 11
    BAD_ANGLE = "refusal", 11
    BAD_PLACE = "refusal", 11
    BAD_ROLL = "refusal", 25

    PUSH = "fault", 11, 12, "foul"
    SIDE = "fault", 11, 12, "foul"
    HANDLE = "fault", 11, 12, "foul"
    OTHER_BALL = "fault", 14, "foul"
    WRONG_WAY = "fault", 20, "foul"
    LEFT_OIL_FORWARD = "fault", 21, "foul"
    LEFT_MOUSETRAP_FORWARD = "fault", 21, "foul"

    UPROOTED = "ruling", 18, "foul"
    HOOP_CALLED = "ruling", 24, "gain"
    HOOP_RUN = "ruling", 24, "gain"
    HOOP_UNCALLED = "ruling", 20, "gain"
    HOOP_AFTER_ROQUET = "ruling", 20, "gain"
    HOOP_KNOCKED = "ruling", 20
    HOOP_UNDUE = "ruling", 20
    WRONG_DIAGONAL = "ruling", 20
    SIDE_EXIT = "ruling", 24
    FAR_PEG = "ruling", 26, 27, "gain"
    DRIVEN = "ruling", 23, "gain"
    MOUSE_FREED = "ruling", 22, "gain"
    MOUSE_FREED_THROUGH = "ruling", 22, "gain"
    CALL_UNMET = "ruling", 9, "setback"
    CALL_OUT_OF_ORDER = "ruling", 9, "setback"
    CALL_SPOILT = "ruling", 9, "setback"
    ROQUET = "ruling", 25, "gain"
    ROQUET_MISSED = "ruling", 25
    ROQUET_INDIRECT = "ruling", 25
    ROQUET_SPOILT = "ruling", 25
    ROQUET_FORBIDDEN = "ruling", 25
    NO_CROQUET = "ruling", 25
    CHAINED = "ruling", 25
    FREE_STROKE = "ruling", 25
    FREE_STROKE_UNMOVED = "ruling", 25
    FREE_STROKE_OF_ROVER = "ruling", 25
    FOOT_STROKE = "ruling", 25
    FOOT_SLIPPED = "ruling", 25, "foul"
    KILLED = "ruling", 27, "loss"
    STAKED = "ruling", 26, "loss"
    FINISHED = "ruling", 19, 26, "gain"
    OPENING_FAILED = "ruling", 10, "setback"
    PUT_BACK = "ruling", 16
    MOVED_ASIDE = "ruling", 16
    OUT = "ruling", 17, "setback"
    IN_OIL = "ruling", 21, "stuck"
    MOUSE = "ruling", 22, "stuck"
    OUT_OF_OIL = "ruling", 21
    SELF_RELEASED = "ruling", 22
    PASSED = "ruling", 7
    TOUCHED = "ruling", 13
    OUT_OF_TURN = "ruling", 8, "foul"
    OUT_OF_TURN_LATE = "ruling", 8, "foul"
    WON = "ruling", 29
    CONCEDED = "ruling", 29
    DEAD_TOO_LONG = "ruling", 27

    NOTHING = ("remark",)
    HOOP_WHILE_LIFTED = "remark", 25
    PARTNER_SPARED = "remark", 27
    ROVER = "remark", 28, "gain"
    ALIVE = "remark", 27
    MOUSE_SKIPPED = "remark", 22
    FORFEIT_SKIPPED = "remark", 8
    CROQUET_DUE = "remark", 25
    EXTRA_STROKES = ("remark",)
    STROKES_LEFT = ("remark",)
    NEXT_TURN = ("remark",)


CALL_FAILURES = (Kind.CALL_UNMET, Kind.CALL_OUT_OF_ORDER, Kind.CALL_SPOILT)


class Finding(NamedTuple):
    kind: Kind
    ball: str = ""
    other: str = ""
    hoop: int = 0  # its number on the ball's route
    strokes: int = 0
    item: Item | None = None
    reading: str = ""  # see `readings`


class Ruling(NamedTuple):
    position: Position  # after the stroke
    findings: tuple[Finding, ...]

    @property
    def refused(self) -> bool:
        return self.findings[0].kind.group == "refusal"

    @property
    def is_foul(self) -> bool:
        return any(finding.kind.is_foul for finding in self.findings)

    @property
    def is_fault(self) -> bool:
        """Return whether there was a foul of the sort that puts the balls back and ends the turn."""
        return any(finding.kind.group == "fault" for finding in self.findings)

    @property
    def rules(self) -> list[int]:
        """Return the paragraphs that the ruling cites."""
        return sorted({paragraph for finding in self.findings for paragraph in finding.kind.cited})

    def has(self, *kinds: Kind) -> bool:
        return any(finding.kind in kinds for finding in self.findings)
