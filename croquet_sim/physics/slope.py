"""The turf law on a slope. Every formula takes one ball's numbers, or numpy arrays of them.

Gravity adds −g∇h to a sliding ball's acceleration, and five sevenths of that to a rolling one's. There is no
closed form, so a stroke is played in steps, in each of which every moving ball follows one `Segment`. A step
lasts as long as all those balls allow, or until an impact, and the next is planned afresh from how they lie.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from croquet_sim.physics.ground import Ground
from croquet_sim.physics.impacts import TINY, Reals, Vectors
from croquet_sim.physics.motion import Segment
from croquet_sim.physics.turf import GRAVITY, GRIP, NO_SLIP, ROLLING_GRAVITY, SLIDING, Turf

_LONGEST_STEP = 0.7  # s; a rolling ball also never takes more than half of the time that it has left
_HUMP_SHARE = 0.6  # of the smallest hump's radius, that a ball may go in a step
MOST_FREE_STEPS = 300  # of a roll with no lines; beyond them the ground may be too steep to stop on
_LAST_ROLL = 0.006  # m; a ball with less to go runs straight to rest


class StepStart(NamedTuple):
    """A ball as a step begins."""

    at: Vectors
    velocity: Vectors
    gradient: Vectors  # of the ground under it
    slip_rate: Vectors  # how fast a slide loses its slip: the slip over the time that it has left
    rolls: Reals  # 1 or 0, since products serve numbers and arrays alike
    stops: Reals  # 1 on its last roll, when `rolls` is 0
    time_left: Reals  # roughly, until it would stop
    longest: Reals  # step that it allows

    def spin_gained(self, velocity: Vectors, t: Reals) -> Vectors:
        """Return what the spin has gained when the ball has this velocity, a time `t` into the step."""
        return velocity - self.velocity - self.slip_rate * t


class SlopeLaw:
    def __init__(
        self, turf: Turf, ground: Ground, gradient: Callable[[Vectors], Vectors] | None = None
    ) -> None:
        """`gradient` is a quicker way to what `ground.gradient` returns."""
        self.turf, self._gradient = turf, gradient or ground.gradient
        self._farthest = _HUMP_SHARE * min((hump.radius for hump in ground.humps), default=math.inf)

    def start(self, at: Vectors, velocity: Vectors, spin: Vectors) -> StepStart:
        (resistance, drag), gradient, slip = self.turf, self._gradient(at), spin - velocity
        speed, slip_speed, back = abs(velocity) + TINY, abs(slip), gradient.conjugate()
        slides = 1.0 * (slip_speed > NO_SLIP)
        # On an even slope this is exact: friction takes slip away at a steady rate, and gravity adds to it.
        grips_in = (GRIP * SLIDING * slip_speed + GRAVITY * (slip * back).real) / (
            (GRIP * SLIDING) ** 2 - GRAVITY**2 * (gradient * back).real
        )
        slowing = resistance + (velocity * back).real * (ROLLING_GRAVITY / speed) + speed * (drag / 2)
        time_left = speed / abs(slowing)  # which is positive anyway, except on ground beyond the lines
        stops = (1 - slides) * (time_left * speed < 2 * _LAST_ROLL)
        rolls = 1 - slides - stops
        longest = slides * grips_in + rolls * _least(time_left / 2, _LONGEST_STEP) + stops * time_left
        longest = _least(longest, self._farthest / speed)
        slip_rate = slip * (slides / (grips_in + TINY))
        return StepStart(at, velocity, gradient, slip_rate, rolls, stops, time_left, longest)

    def segment(self, start: StepStart, step: Reals) -> tuple[Vectors, Reals]:
        """Return the `acceleration` and `drag` of a ball's segment for a step of this many seconds.

        The acceleration is the mean over the step, by Kutta's third-order rule. It leans a little towards its
        first value, so that the ball makes up by the end of its roll for the ground that a mean loses.
        """
        at, velocity = start.at, start.velocity
        resistance, drag = self.turf.resistance * start.rolls, self.turf.drag * start.rolls
        steady = start.slip_rate * (1 / GRIP)

        def pull(gradient: Vectors, going: Vectors) -> Vectors:
            return steady - gradient * ROLLING_GRAVITY - going * (resistance / (abs(going) + TINY))

        half, dragged, fading = step / 2, velocity * drag, 1 - drag * step / 4
        first = pull(start.gradient, velocity)
        gain = (first - dragged) * (half * fading)
        middle = pull(self._gradient(at + (velocity + gain * 0.5) * half), velocity + gain)
        net = middle - dragged
        gain = (net + middle - first) * (step * (2 * fading - 1))
        last = pull(self._gradient(at + (velocity + net * half) * step), velocity + gain)
        lean = step / (12 * (start.time_left + step) + TINY)
        mean = first * (1 / 6 + lean) + middle * (2 / 3) + last * (1 / 6 - lean)
        return mean * (1 - start.stops) - velocity * (start.stops / (start.time_left + TINY)), drag


def free_path(
    turf: Turf, ground: Ground, at: complex, velocity: complex, spin: complex = 0j
) -> list[Segment]:
    """Return the motion of a lone ball on any ground, with nothing in its way and no lines."""
    if ground.is_level:
        return turf.path(0.0, at, velocity, spin)
    law, now = SlopeLaw(turf, ground), 0.0
    path: list[Segment] = []
    while is_moving(velocity, spin) and len(path) < MOST_FREE_STEPS:
        start = law.start(at, velocity, spin)
        segment = Segment(0.0, at, velocity, *law.segment(start, start.longest))
        path.append(segment._replace(start=now))
        at, velocity = segment.position(start.longest), segment.velocity_at(start.longest)
        now += start.longest
        spin += start.spin_gained(velocity, start.longest)
    return [*path, Segment(now, at)]


def _least(one: Reals, other: Reals) -> Reals:
    return min(one, other) if isinstance(one, float) else one.clip(None, other)


def is_moving(velocity: Vectors, spin: Vectors) -> Reals:
    """Return whether a ball has yet to stop. One that has stopped stays, whatever the slope."""
    return abs(velocity) + abs(spin) > NO_SLIP
