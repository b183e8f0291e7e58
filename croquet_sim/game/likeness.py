"""Sorting simulated strokes into groups whose facts are the same, so that one ruling serves for each."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from croquet_sim.court import OVERLAP, Court
from croquet_sim.game.swings import Swings
from croquet_sim.physics.batch.arrays import NOWHERE, Flags, Ints, Points, Work, cells, indices
from croquet_sim.physics.batch.bodies import Launches
from croquet_sim.physics.batch.events import BALL, LEG, OUT, Events
from croquet_sim.physics.batch.ground import Ground
from croquet_sim.referee.intent import Fault
from croquet_sim.referee.mallet import mallet_faults
from croquet_sim.referee.observe import SLIPPING, UPROOTING
from croquet_sim.referee.placing import ASIDE_GAP
from croquet_sim.referee.stance import stance, striker_of

_ROOM = 1e-4  # m; a spot with less room than this is left to the referee
_ODD = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, which spreads bits well


class Record(NamedTuple):
    """What the integrator made of some swings."""

    launches: Launches
    rest: Points
    events: Events  # in order
    bounds: Ints  # stroke i has the events from bounds[i] up to bounds[i + 1]


class Likeness(NamedTuple):
    group: Ints  # of each stroke
    examples: Ints  # a stroke of each group
    moved: Flags  # (strokes, balls)
    # Where a ball that is out, or on another's spot, would be put with nothing in the way. It is
    # NOWHERE if something may be, and it is used only for a group whose example was put there.
    shifted: Points


def sort_strokes(ground: Ground, swings: Swings, record: Record) -> Work[Likeness]:
    _, rest, events, _ = record
    moved, out = _moved(ground, record), np.zeros(rest.shape, bool)
    left = indices(events.kind == OUT)
    out[events.stroke[left], events.ball[left]] = True
    key = _story(record)
    yield
    under, shifted = _shifts(ground, record, moved, out)
    yield
    for marks in _marks(ground.court, swings, record, moved, under, shifted):
        key = _mix(key + marks.astype(np.uint64))
        yield
    _, examples, group = np.unique(key, return_index=True, return_inverse=True)
    return Likeness(group, examples, moved, shifted)


def _mix(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """A 64-bit hash. Two of a million different stories collide less than once in ten million batches."""
    for _ in range(2):
        values = values * _ODD
        values ^= values >> np.uint64(32)
    return values


def _story(record: Record) -> NDArray[np.uint64]:
    """A hash of each stroke's events, in order, without their times."""
    events, bounds = record.events, record.bounds
    code = np.arange(1, len(events.t) + 1) - bounds[events.stroke]
    uproots = (events.kind == LEG) & (events.speed > UPROOTING)
    for column in (events.other, events.kind, events.ball, events.way + 1, uproots):
        code = code * (1 << 8 * column.itemsize) + column
    totals: NDArray[np.uint64] = np.concatenate(
        [np.zeros(1, np.uint64), _mix(code.astype(np.uint64)).cumsum()]
    )
    return totals[bounds[1:]] - totals[bounds[:-1]]


def _moved(ground: Ground, record: Record) -> Flags:
    launches, _, events, _ = record
    moved: Flags = launches.velocity.astype(bool)
    met = indices(events.kind == BALL)
    moved[events.stroke[met], events.ball[met]] = True
    moved[events.stroke[met], events.other[met] - ground.first_ball] = True
    return moved & ~launches.held


def _marks(
    court: Court, swings: Swings, record: Record, moved: Flags, under: Ints, shifted: Points
) -> Iterator[Ints]:
    """All that a ruling depends on besides the events."""
    launches, rest = record.launches, record.rest
    hoops = np.zeros(rest.shape, np.intp)
    hoops[moved] = _hoops_at(court, rest[moved])
    of_balls = (hoops << rest.shape[1]) + under
    # Where two of the places that a ball may be put coincide, an example cannot show which was meant.
    for flag in (moved, np.isnan(shifted), *(np.abs(at - launches.at) < _ROOM for at in (rest, shifted))):
        of_balls = of_balls * 2 + flag
    yield of_balls @ (1 << 15) ** np.arange(rest.shape[1])
    if swings.intent.croquet == "foot":
        yield (np.abs(launches.velocity).max(axis=1) > SLIPPING + 1e-9).astype(np.intp)
    elif swings.intent.croquet:
        yield np.count_nonzero(launches.velocity, axis=1)
    if swings.places is not None:
        yield _hoops_at(court, swings.places)
    if swings.position.options.mallet_faults:
        yield _mallet_fouls(swings, launches.at)


def _hoops_at(court: Court, spots: Points) -> Ints:
    """A number for the hoop that holds each spot, or 0. The court is asked only about those near one."""
    centres = np.array([0j, *(at for _, at in court.hoops)])[:, None]
    near = indices((np.abs(spots - centres) < court.trap_reach + court.ball_radius).any(axis=0))
    numbers: dict[str | None, int] = {None: 0}
    hoops = np.zeros(len(spots), np.intp)
    hoops[near] = [numbers.setdefault(court.hoop_at(at), len(numbers)) for at in spots[near].tolist()]
    return hoops


def _mallet_fouls(swings: Swings, starts: Points) -> Ints:
    """A number for each stroke's fouls. The referee is asked once for each aim with a ball in reach."""
    position, court = swings.position, swings.position.court
    striker = list(position.balls).index(striker_of(position, swings.intent))
    reach = 3 * court.ball_radius + court.head_length + court.head_width
    others = np.delete(starts, striker, axis=1).T
    near = np.flatnonzero((np.abs(others - starts[:, striker]) < reach).any(axis=0))
    aims = swings.angles if swings.aims is None else swings.aims
    numbers: dict[frozenset[Fault], int] = {frozenset(): 0}
    known: dict[tuple[complex, float], int] = {}
    usual = stance(position, swings.intent)
    tried = list(zip(starts[near, striker].tolist(), aims[near].tolist(), strict=True))
    for place, aim in dict.fromkeys(tried):
        placed = usual._replace(spots={**usual.spots, usual.striker: place})
        known[place, aim] = numbers.setdefault(mallet_faults(placed, aim), len(numbers))
    fouls = np.zeros(len(starts), np.intp)
    fouls[near] = [known[each] for each in tried]
    return fouls


def _shifts(ground: Ground, record: Record, moved: Flags, out: Flags) -> tuple[Ints, Points]:
    """For each ball, a bit for each moved ball on whose spot it stopped; and `Likeness.shifted`."""
    court, start, rest = ground.court, record.launches.at, record.rest
    diameter, columns = 2 * court.ball_radius, np.arange(rest.shape[1])[:, None]
    under, shifted = np.zeros(rest.shape, np.intp), np.full(rest.shape, NOWHERE)

    stroke, ball = cells(moved & ~out)
    offsets = rest[stroke, ball] - start[stroke].T
    other, on = cells((np.abs(offsets) < diameter - OVERLAP) & moved[stroke].T & (columns != ball))
    np.add.at(under, (stroke[on], ball[on]), 1 << other)
    away = offsets[other, on]
    with np.errstate(invalid="ignore"):
        shifted[stroke[on], ball[on]] = start[stroke[on], other] + away / np.abs(away) * (
            diameter + ASIDE_GAP
        )
    shifted[under & (under - 1) > 0] = NOWHERE

    x, y = ground.half_length - court.head_length, ground.half_width - court.head_length
    shifted[out] = rest[out].real.clip(-x, x) + 1j * rest[out].imag.clip(-y, y)
    return under, _where_clear(ground, record, shifted)


def _where_clear(ground: Ground, record: Record, shifted: Points) -> Points:
    """Keep the spots that are clear of posts, hoops, lines, and anywhere that another ball may lie."""
    stroke, ball = cells(~np.isnan(shifted))
    spots = shifted[stroke, ball]
    is_other = np.arange(shifted.shape[1])[:, None] != ball
    taken = (np.abs(spots - ground.posts.at[:, None]) < ground.post_reach[:, None] + _ROOM).any(axis=0)
    for lies in (record.launches.at, record.rest, shifted):
        taken |= ((np.abs(spots - lies[stroke].T) < 2 * ground.court.ball_radius + _ROOM) & is_other).any(
            axis=0
        )
    taken |= (_hoops_at(ground.court, spots) > 0) | (ground.inside_by(spots) < _ROOM)
    # One ball that the referee must think about may be put anywhere, so it spoils the stroke's others.
    shifted[stroke[taken]] = NOWHERE
    return shifted
