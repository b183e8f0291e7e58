"""The integrator's loop on a slope. Each pass takes live strokes through one step of the slope's law."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from croquet_sim.common.incremental import Steps
from croquet_sim.physics.batch.arcs import Arcs
from croquet_sim.physics.batch.arrays import NOWHERE, Floats, Ints, Points, cells, indices, joined, take
from croquet_sim.physics.batch.bodies import Bodies
from croquet_sim.physics.batch.collisions import Impacts, collide
from croquet_sim.physics.batch.contacts import Contacts, Spans, first_contacts, first_on_arc
from croquet_sim.physics.batch.court_arrays import CourtArrays
from croquet_sim.physics.batch.passes import Moves, next_movers
from croquet_sim.physics.batch.tracks import ROUNDING, Tracks
from croquet_sim.physics.motion import Segment
from croquet_sim.physics.slope import is_moving
from croquet_sim.physics.turf import Turf

_MOST_ARCS = 10_000  # in a pass, so that its arrays stay in the cache


class SlopeStretches(NamedTuple):
    """How each ball set off on an arc, and for how long it kept to it."""

    ball: Ints
    start: Floats
    duration: Floats
    at: Points
    velocity: Points
    pull: Points
    drag: Floats

    def planned(self, _turf: Turf) -> Iterator[list[Segment]]:
        rows = zip(*(each.tolist() for each in self), strict=True)
        for _, start, duration, at, velocity, pull, drag in rows:
            segment = Segment(start, at, velocity, pull + velocity * drag, drag)
            yield [segment, Segment(start + duration, segment.position(start + duration))]


class NearPairs(NamedTuple):
    """Pairs of an arc and something that it comes near."""

    arc: Ints
    other: Ints  # a gate, or a post or ball numbered as in Bodies


class SlopePass(NamedTuple):
    arcs: Arcs
    moves: Moves
    impacts: Impacts
    by_gates: NearPairs  # the gates that the arcs may cross

    def stretches(self) -> "SlopeStretches":
        return SlopeStretches._make((*self.moves[:3], *self.arcs))


def play_slope_pass(arrays: CourtArrays, bodies: Bodies) -> Steps[SlopePass]:
    """Move the bodies, and each stroke's clock, on to the end of the step or to an impact."""
    law, movers = arrays.slope_law, next_movers(bodies, _MOST_ARCS)
    strokes, spin = movers >> bodies.shift, bodies.spin[movers]
    start = law.start(bodies.at[movers], bodies.velocity[movers], spin)
    steps = np.full(bodies.strokes, np.inf)
    np.minimum.at(steps, strokes, start.longest)
    step = steps[strokes]
    acceleration, drag = law.segment(start, step)
    arcs = Arcs(start.at, start.velocity, acceleration - start.velocity * drag, drag)
    at, velocity = arcs.state(step)
    tracks = arcs.tracks(step, at)
    leaves = _time_to_line(arrays, arcs, step, at)
    yield

    duration = np.minimum(step, leaves)
    by_posts, by_gates = _landmarks_near(arrays, bodies, tracks)
    pairs = joined([by_posts, _balls_near(arrays, bodies, movers, tracks)])
    yield
    contacts = yield from _contacts(arrays, bodies, movers, arcs, pairs, duration)
    soonest = np.full(bodies.strokes, np.inf)
    np.minimum.at(soonest, contacts.ball >> bodies.shift, contacts.t)
    contacts = first_contacts(bodies, contacts, soonest)
    until = np.minimum(soonest[strokes], step)
    out = leaves < until
    duration = np.minimum(until, leaves)
    if len(cut := indices(duration < step)):
        at[cut], velocity[cut] = take(arcs, cut).state(duration[cut])
    spin += start.spin_gained(velocity, duration)
    moving = is_moving(velocity, spin) > out
    stopped = indices(~moving)
    velocity[stopped] = spin[stopped] = 0
    bodies.at[movers], bodies.velocity[movers], bodies.spin[movers] = at, velocity, spin
    bodies.moving[movers], bodies.rests_at[movers] = moving, at
    bodies.rests_at[movers[indices(out)]] = NOWHERE
    moves = Moves(movers, bodies.clock[strokes], duration, at, out)
    bodies.clock[strokes] = moves.start + until
    impacts = collide(bodies, contacts, soonest)
    bodies.moving[impacts.ball] = True
    return SlopePass(arcs, moves, impacts, by_gates)


def _time_to_line(arrays: CourtArrays, arcs: Arcs, step: Floats, end: Points) -> Floats:
    """Return when each ball goes out, or infinity if it does not in this step."""
    times, bulge = np.full(len(step), np.inf), np.abs(arcs.pull) * (step * step * 0.125)
    near = indices(np.minimum(arrays.inside_by(arcs.at), arrays.inside_by(end)) < bulge)
    if not len(near):
        return times
    back = arrays.outward.conj()
    depth = np.maximum((arcs.at[near] * back).real, (end[near] * back).real)
    line, which = cells(depth + bulge[near] >= arrays.lines)
    which = near[which]
    seen = arcs.seen_from(which, (arrays.outward * arrays.lines)[line, 0], back[line, 0])
    turn = seen.turning_time()
    farthest = np.where((turn > 0) & (turn < step[which]) & (seen.pull.real < 0), turn, step[which])
    if len(over := indices(seen.state(farthest)[0].real >= 0)):
        np.minimum.at(times, which[over], take(seen, over).time_to_axis(1.0, farthest[over]))
    return times


def _contacts(
    arrays: CourtArrays, bodies: Bodies, movers: Ints, arcs: Arcs, pairs: NearPairs, duration: Floats
) -> Steps[Contacts]:
    """Return when each arc first meets each post or ball that it meets at all."""
    arc, other = pairs
    if not len(arc):
        return Contacts(arc, other, duration[:0])
    drag, ends, is_moving_too = arrays.turf.drag, duration[arc], bodies.moving[other]
    terms = take(arcs, arc).terms(drag)
    terms[0] -= bodies.at[other] * ~is_moving_too
    if len(both := indices(is_moving_too)):
        rival = movers.searchsorted(other[both])
        terms[:, both] -= take(arcs, rival).terms(drag)
        ends[both] = np.minimum(ends[both], duration[rival])
    t = yield from first_on_arc(drag, terms, Spans(np.zeros(len(arc)), ends, bodies.reach[other]))
    met = indices(t < np.inf)
    return Contacts(movers[arc[met]], other[met], t[met])


def _landmarks_near(arrays: CourtArrays, bodies: Bodies, tracks: Tracks) -> tuple[NearPairs, NearPairs]:
    """Return the posts that arcs could meet, and the gates that they could cross."""
    landmarks, posts = arrays.posts_and_gates, len(arrays.posts.at)
    landmark, arc = landmarks.beside(tracks)
    near = indices(tracks.by_bend(arc, tracks.seen(arc, landmarks.at[landmark]).real, landmarks.reach))
    landmark, arc = landmark[near], arc[near]
    split = landmark.searchsorted(posts)
    return NearPairs(arc[:split], landmark[:split] + bodies.first_post), NearPairs(
        arc[split:], landmark[split:] - posts
    )


def _balls_near(arrays: CourtArrays, bodies: Bodies, movers: Ints, tracks: Tracks) -> NearPairs:
    """Return the arcs and the balls that they could meet. Two moving balls are paired only once."""
    # Each ball keeps within a circle through its step. Single precision halves the work.
    half = (tracks.bend_to - tracks.bend_from) * 0.5
    centre = tracks.origin + tracks.back.conj() * (tracks.bend_from + half)
    radius = (half + 2 * tracks.half_width + (arrays.court.ball_radius + ROUNDING)).astype(np.float32)
    first, stop = movers[0] & -bodies.width, (movers[-1] | (bodies.width - 1)) + 1
    own, centres = movers - first, bodies.rests_at[first:stop].astype(np.complex64)
    radii = np.full(stop - first, arrays.court.ball_radius, np.float32)
    centres[own], radii[own] = centre, radius
    neighbours = bodies.neighbours(own)
    row, arc = cells(np.abs(centres[neighbours] - centres[own]) < radii[neighbours] + radius)
    ball = neighbours[row, arc] + first
    once = indices((ball < movers[arc]) >= bodies.moving[ball])
    return NearPairs(arc[once], ball[once])
