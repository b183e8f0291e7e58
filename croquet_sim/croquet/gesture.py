"""Turns a pointer's gesture, or three timed key presses, into the error of a swing.

Only shares and times are read, never lengths or speeds in pixels, so the pointer's speed does not matter.
See docs/playing.md.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.croquet.hand import HandError
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.plane import bearing, heading

WORST = 4.0  # deviations; no swing errs by more
RECENT = 20  # swings from which a player's odds are worked out
LEAST_DRAW = 30.0  # units; whole pixels would blur the direction of a shorter swing
PUSH = 0.3  # s that the timed part of a push should take, whatever its length, as with a pendulum
BEAT = 0.8  # s between the presses of a swing by key

_ASSUMED = 4  # swings of the hand's usual error that a player's own are pooled with
_TIMED = 0.8  # of the push; the rest is the turn at the top, where a hand may linger
_STATIONS = 9  # places along the push at which it is read; odd, so that one is in the middle
_EVEN = (0.7, 1.9)  # the first half's time over the second's; a pendulum gives 1.25
_UNEVENNESS = 0.6  # how much an uneven push counts, beside one that is too fast or slow by the same factor
_INSTANT = 0.005  # s; no half of a push is taken to be quicker
# What makes one deviation of a hand's error. `tools.bench.swing_tuning` shows what these give.
_DRIFT = 5.0  # degrees between the push and the aim
_PACE = 0.25  # the logarithm of how many times too fast the push is
_MISTIMING = 0.05  # s between a key press and its beat

NoStroke: TypeAlias = Literal["short", "slow", "early", "late"]


class SwingError(NamedTuple):
    """How a swing strayed, in deviations of the player's hand error, which so sets how forgiving it is."""

    aim: float  # above 0 is to the left
    speed: float  # above 0 is too hard

    @property
    def is_possible(self) -> bool:
        return all(isinstance(error, int | float) and abs(error) <= WORST for error in self)

    @classmethod
    def bounded(cls, aim: float, speed: float) -> "SwingError":
        return cls(min(max(aim, -WORST), WORST), min(max(speed, -WORST), WORST))


def swing_errors(strokes: Iterable[Stroke], ball: str, hand: HandError) -> list[SwingError]:
    """Return the error of each of these strokes that this ball's player swung, with this hand level."""
    swung = ((each.intent, each.swing) for each in strokes if each.swung and each.striker == ball)
    return [
        SwingError.bounded((swing.angle - aim.angle) / hand.aim, (swing.speed / aim.speed - 1) / hand.speed)
        for aim, swing in swung
        if hand.aim and aim.speed
    ]


def own_hand(hand: HandError, swings: Sequence[SwingError]) -> HandError:
    """Return the error to expect of a player with this hand level who has swung so, the latest last."""
    recent = swings[-RECENT:]

    def spread(errors: Iterable[float]) -> float:
        return math.sqrt((_ASSUMED + sum(error**2 for error in errors)) / (_ASSUMED + len(recent)))

    aim, speed = spread(each.aim for each in recent), spread(each.speed for each in recent)
    return hand._replace(aim=hand.aim * aim, speed=hand.speed * speed, placing=hand.misplacing(1.0))


class _Sample(NamedTuple):
    time: float
    at: complex


class PointerSwing:
    """Follows a pointer that takes hold at `grip`, is drawn back against the aim, and comes forward past it.

    Points are in any unit, with y upward. The `angle` of the aim is in degrees.
    """

    def __init__(self, grip: complex, angle: float) -> None:
        self._grip, self._way = grip, heading(angle)
        self._push = [_Sample(0.0, 0j)]  # since the pointer last turned to come forward
        self._nearest = 0.0  # to the ball, in that push

    @property
    def mallet(self) -> complex:
        """Return where the hand is from the grip: forward along the aim, and to its left."""
        return self._push[-1].at

    @property
    def draw(self) -> float:
        """Return how far back the push began."""
        return -self._push[0].at.real

    def follow(self, points: Sequence[complex], seconds: float) -> SwingError | NoStroke | None:
        """Take the places that the pointer passed in one frame. Return the outcome once it reaches the ball.

        Events carry no times, so they are taken to be evenly spaced through the frame.
        """
        places = [(point - self._grip) / self._way for point in points] or [self.mallet]
        for at in places:
            self._add(_Sample(self._push[-1].time + seconds / len(places), at))
            if at.real >= 0 and self.draw > LEAST_DRAW / 3:
                return self._outcome()
        return None

    def _add(self, sample: _Sample) -> None:
        back = -sample.at.real
        if back >= self.draw or back > self._nearest + LEAST_DRAW / 2 or self.draw <= LEAST_DRAW / 3:
            self._push, self._nearest = [sample], back
        else:
            self._push.append(sample)
            self._nearest = min(self._nearest, back)

    def _outcome(self) -> SwingError | NoStroke:
        if self.draw < LEAST_DRAW:
            return "short"
        steps = range(_STATIONS - 1, -1, -1)
        stations = [self._passing(-_TIMED * self.draw * step / (_STATIONS - 1)) for step in steps]
        start, middle, end = (each.time for each in stations[:: _STATIONS // 2])
        first, second = max(middle - start, _INSTANT), max(end - middle, _INSTANT)
        pace = math.log(PUSH / (first + second))
        if pace < -WORST * _PACE:
            return "slow"  # or creeping up to the ball would be the surest way to swing straight
        surge = first / second
        pace += _UNEVENNESS * math.log(surge / min(max(surge, _EVEN[0]), _EVEN[1]))
        return SwingError.bounded(_direction([each.at for each in stations]) / _DRIFT, pace / _PACE)

    def _passing(self, along: float) -> _Sample:
        """Return when and where the push last came forward over a line across the aim."""
        index = max(index for index, sample in enumerate(self._push) if sample.at.real < along)
        before, after = self._push[index : index + 2]
        share = (along - before.at.real) / (after.at.real - before.at.real)
        time = before.time + (after.time - before.time) * share
        return _Sample(time, before.at + (after.at - before.at) * share)


def _direction(points: Sequence[complex]) -> float:
    """Return the angle in degrees of the straight line that fits these points best."""
    mean = sum(points) / len(points)
    slope = sum((at - mean).real * (at - mean) for at in points)
    return bearing(slope)


def model_push(seconds: float) -> float:
    """Return the share of its draw that is left this long into a push of the right pace."""
    quarter_swing = PUSH / (1 - math.acos(_TIMED) / (math.pi / 2))
    return math.cos(math.pi / 2 * min(max(seconds / quarter_swing, 0), 1))


class KeySwing:
    """A swing in three presses, a beat apart: one starts it, one turns it at the top, and one strikes.

    Turning late makes it hard. Striking early sends the ball left.
    """

    def __init__(self) -> None:
        self._time = 0.0  # since the last press
        self._turned: float | None = None  # how long the mallet went back for

    @property
    def coming_forward(self) -> bool:
        return self._turned is not None

    @property
    def back(self) -> float:
        """Return how far back the mallet is, as a share of the right draw."""
        return self._time / BEAT if self._turned is None else self._turned / BEAT * (1 - self._time / BEAT)

    def follow(self, pressed: bool, seconds: float) -> SwingError | NoStroke | None:
        """Let one frame pass, in the middle of which the key may have been pressed. Return the outcome."""
        when, self._time = self._time + seconds / 2, self._time + seconds
        lateness = (when - BEAT) / _MISTIMING
        if lateness > WORST:
            return "late"
        if not pressed:
            return None
        if lateness < -WORST:
            return "early"
        if self._turned is None:
            self._turned, self._time = when, seconds / 2
            return None
        return SwingError.bounded(-lateness, (self._turned - BEAT) / _MISTIMING)
