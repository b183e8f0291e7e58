"""Fouls of the mallet that the geometry shows: a push (§11) and the head on another ball (§14)."""

import functools

from croquet_sim.court import ROUNDING, Court
from croquet_sim.plane import heading
from croquet_sim.referee.intent import Fault
from croquet_sim.referee.stance import Stance

PUSH_GAP = 0.02  # m
LEAST_AIM = 30.0  # degrees in all; a ball left with less is excused both tests
_SAMPLES = 3600


def mallet_faults(stance: Stance, angle: float) -> frozenset[Fault]:
    """So that play never jams, a ball in oil, a mouse and a hemmed-in ball are excused."""
    position, court = stance.position, stance.position.court
    if not position.options.mallet_faults:
        return frozenset()
    at = stance.spots[stance.striker]
    reach = 3 * court.ball_radius + court.head_length + court.head_width
    near = tuple(spot - at for ball, spot in stance.spots.items() if ball != stance.striker)
    near = tuple(offset for offset in near if abs(offset) < reach)
    in_croquet = stance.turn.croquet is not None
    faults = _faults(court, near, in_croquet, angle)
    if faults and (position.stuck_in(stance.striker) or _free_aim(court, near, in_croquet) < LEAST_AIM):
        return frozenset()
    return faults


def _faults(court: Court, near: tuple[complex, ...], in_croquet: bool, angle: float) -> frozenset[Fault]:
    faults: set[Fault] = set()
    for offset in near:
        seen = offset / heading(angle)  # along the aim, and across it
        if not in_croquet and _is_pushed(court, seen):
            faults.add("push")
        if _is_under_head(court, seen):
            faults.add("other-ball")
    return frozenset(faults)


def _is_pushed(court: Court, seen: complex) -> bool:
    within_45_degrees = seen.real >= abs(seen.imag) - ROUNDING
    return within_45_degrees and abs(seen) - 2 * court.ball_radius < PUSH_GAP - ROUNDING


def _is_under_head(court: Court, seen: complex) -> bool:
    """The head is a rectangle that touches the back of the striker."""
    middle = -court.ball_radius - court.head_length / 2
    along = max(abs(seen.real - middle) - court.head_length / 2, 0)
    across = max(abs(seen.imag) - court.head_width / 2, 0)
    return abs(complex(along, across)) < court.ball_radius - ROUNDING


@functools.lru_cache(maxsize=64)
def _free_aim(court: Court, near: tuple[complex, ...], in_croquet: bool) -> float:
    """How many degrees of aim are free of both fouls."""
    if len(near) == 1 and court.head_width <= 2 * court.ball_radius:
        return 360.0 - 90.0 - 180.0  # at the least: one ball spoils a quarter ahead and under half behind
    step = 360 / _SAMPLES
    return step * sum(not _faults(court, near, in_croquet, (i + 0.5) * step) for i in range(_SAMPLES))
