"""Hand error: how the swing, and the placing of the striker for croquet, differ from what was meant.

An error of placing is in degrees anticlockwise round the target. Numbers may be arrays.
"""

import random
from typing import NamedTuple

from croquet_sim.physics.impacts import HARDEST_STROKE, Reals, Vectors, clamp
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position

# Of an error, tried in turn. Its mirror image comes before its half, or an obstacle would steady the hand.
_SHARES = (1.0, -1.0, 0.5, -0.5, 0.25, -0.25)
SOFTEST_SHARE = 0.2  # of the intended speed; even the worst swing moves the ball


def misplaced(centre: complex, place: Vectors, error: Reals) -> Vectors:
    """Return the place turned about the target's centre. With no error it is the same to the last bit."""
    return place + (place - centre) * (1j ** (error / 90) - 1)


def possible_error(position: Position, striker: str, target: str, place: Vectors, error: Reals) -> Reals:
    """Return the error if it leaves the striker on a legal spot, or else the most like it that does."""
    court, centre, radius = position.court, position.spot(target), position.court.ball_radius
    bodies = [(post.at, post.radius) for post in court.posts]
    bodies += [(at, radius) for ball, at in position.spots(but=striker).items() if ball != target]
    near = [(at, size + radius) for at, size in bodies if abs(at - centre) < size + 4 * radius]
    possible, found = 0.0 * abs(error), False
    for share in _SHARES:
        spot = misplaced(centre, place, error * share)
        legal = (abs(spot.real) <= court.length / 2) & (abs(spot.imag) <= court.width / 2)
        for at, reach in near:
            legal = legal & (abs(spot - at) >= reach)
        possible, found = possible + error * share * (legal > found), found | legal
    return possible


class Swing(NamedTuple):
    angle: float  # degrees
    speed: float  # m/s, in the sense of `Intent.speed`
    placing: float = 0.0  # degrees anticlockwise round the target, from where the striker was meant to be


class HandError(NamedTuple):
    """Standard deviations of a swing."""

    aim: float  # degrees
    speed: float  # as a share of the intended speed
    placing: float | None = None  # degrees, of the line of centres in croquet; by default, as the aim

    def misplacing(self, error: Reals) -> Reals:
        """Return an error of placing in degrees, for one that is in deviations."""
        return (self.aim if self.placing is None else self.placing) * error

    def apply(self, angle: Reals, speed: Reals, aim_error: Reals, speed_error: Reals) -> tuple[Reals, Reals]:
        """Return the angle and speed as swung, for one stroke or arrays. The errors are in deviations."""
        share = clamp(1 + self.speed * speed_error, SOFTEST_SHARE)
        return angle + self.aim * aim_error, clamp(speed * share, 0.0, clamp(speed, HARDEST_STROKE))

    def swing(self, intent: Intent, rng: random.Random) -> Swing:
        angle, speed = self.apply(intent.angle, intent.speed, rng.gauss(), rng.gauss())
        return Swing(angle, speed, self.misplacing(rng.gauss()) if intent.croquet else 0.0)


# The expert's aim is a published estimate; the rest are scaled from it.
HANDS = {
    "beginner": HandError(3.0, 0.14),
    "casual": HandError(2.1, 0.105),
    "club": HandError(1.5, 0.08),
    "veteran": HandError(1.05, 0.056),
    "expert": HandError(0.75, 0.04),
    "none": HandError(0.0, 0.0),
}
OFFERED_HANDS = ("beginner", "club", "expert", "none")  # the others are those of the bots between the levels
