"""Estimates chances from geometry alone, for strokes that are not simulated."""

import functools
import math

import numpy as np

from croquet_sim.physics.batch.arrays import Floats, Points
from croquet_sim.physics.court import Court, Point

# A ball that clips a leg by less than this share of its reach still goes through. Fitted to the
# integrator's chances on the standard court.
GLANCE = {"hoop": 0.35, "mousetrap": 0.16}
GRAZE = 0.5  # a line that passes a leg by less than this share of its reach is still of some use
_HEAD_EDGE = 0.015  # m; a ball this little under the head is avoided by aiming off
NEAREST = 1e-3  # m; keeps a ball that lies on its mark from dividing by zero


def logistic(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def normal_below(deviations: Floats) -> Floats:
    """Return the chance that a normal error is less than this many deviations, to within 0.0002."""
    return logistic(deviations * (1.5958 + 0.0714 * deviations**2))


def within(half_angle: Floats, aim: Floats | float) -> Floats:
    """Return the chance that an aim, of this deviation in degrees, errs by less than this many radians."""
    return np.tanh(np.maximum(half_angle, 0) * (math.degrees(0.85) / aim))  # within 2% of erf


def hit_chance(distance: Floats, reach: Floats | float, aim: Floats | float) -> Floats:
    """Return the chance of passing within `reach` of a spot."""
    return within(reach / np.maximum(distance, NEAREST), aim)


def window(court: Court, point: Point, spots: Points, *, clean: bool = False) -> Floats:
    """Return half the angle, in radians, within which a ball makes the point; if `clean`, off no leg."""
    ahead = (point.at - spots) / point.heading
    distance = np.maximum(np.abs(ahead), NEAREST)
    if not point.number:
        return (court.ball_radius + court.peg_radius) / distance
    reach = (court.ball_radius + court.leg_radius) * (1 if clean else 1 - GLANCE[point.kind])
    skew = np.abs(ahead.imag) if point.kind == "mousetrap" else 0  # it has two gates to pass
    half_width: Floats = court.half_gate * (ahead.real - skew) / distance - reach
    return np.maximum(half_width, 0) / distance


def clear_line(court: Court, starts: Points, ends: Points) -> Floats:
    """Return 1 where a ball rolls from start to end past every post, falling to 0 as one blocks it."""
    way = ends - starts
    length = np.maximum(np.abs(way), NEAREST)
    along, across = posts_seen(court, starts, way / length)
    beside = (along <= 0) | (along >= (length - court.ball_radius).astype(np.float32))
    room: Floats = (np.abs(across, out=across) + beside).min(axis=0)
    return np.clip((room / (court.ball_radius + court.leg_radius) - 1) / GRAZE + 1, 0, 1)


def posts_seen(court: Court, starts: Points, headings: Points) -> tuple[Floats, Floats]:
    """Return how far each post, on the first axis, is along each line and to its left.

    It is one product of matrices, which is several times faster than complex arithmetic.
    """
    x, y, origin = headings.real, headings.imag, -starts * headings.conj()
    lines = np.array([[x, y, origin.real], [-y, x, origin.imag]], np.float32).reshape(2, 3, -1)
    along, across = (_post_rows(court) @ lines).reshape(2, -1, *headings.shape)
    return along, across


def nearest_post(court: Court, spots: Points) -> Points:
    posts = _post_rows(court)
    squared = np.array([-2 * posts[:, 0], -2 * posts[:, 1], posts[:, 0] ** 2 + posts[:, 1] ** 2])
    rows = np.stack([spots.real, spots.imag, np.ones(spots.shape)], axis=-1, dtype=np.float32)
    nearest: Points = (posts[:, 0] + 1j * posts[:, 1])[(rows @ squared).argmin(axis=-1)]
    return nearest


def hampering(court: Court, seen: Points) -> Floats:
    """Return 1 where a ball, seen from the striker along its aim, is under the mallet's head (§14).

    It falls to 0 as the ball comes clear.
    """
    along = np.maximum(
        np.abs(seen.real + (court.ball_radius + court.head_length / 2)) - court.head_length / 2, 0
    )
    across = np.maximum(np.abs(seen.imag) - court.head_width / 2, 0)
    under = np.clip((court.ball_radius - np.sqrt(along**2 + across**2)) / _HEAD_EDGE + 0.5, 0, 1)
    hampered: Floats = under * (seen.real < -NEAREST)
    return hampered


@functools.lru_cache(maxsize=8)
def _post_rows(court: Court) -> Floats:
    return np.array([(post.at.real, post.at.imag, 1) for post in court.posts], np.float32)
