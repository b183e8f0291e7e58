"""Finding the next contact of every stroke."""

from typing import NamedTuple

import numpy as np

from croquet_sim.physics.batch.approach import Arcs, arcs_of, first_approach
from croquet_sim.physics.batch.arrays import Floats, Ints, Points, Work, cells, indices, joined
from croquet_sim.physics.batch.bodies import Bodies
from croquet_sim.physics.batch.flights import Ends, Flights
from croquet_sim.physics.batch.ground import Ground
from croquet_sim.physics.batch.tracks import Tracks
from croquet_sim.physics.impacts import APPROACHING, CONTACT

_SAME_INSTANT = 1e-7  # s; contacts this close together are looked at side by side


class Contacts(NamedTuple):
    ball: Ints  # numbered as in Bodies
    other: Ints
    t: Floats


class Search:
    """One pass's search. `soonest` is the time of each stroke's next contact, or infinity."""

    def __init__(self, ground: Ground, bodies: Bodies, movers: Ints, flights: Flights, ends: Ends) -> None:
        self._ground, self._bodies, self._movers = ground, bodies, movers
        self._flights, self._ends = flights, ends
        self._strokes = movers >> bodies.shift
        self._found = [Contacts(movers[:0], movers[:0], ends.time[:0])]
        self.soonest = np.full(bodies.strokes, np.inf)

    def run(self) -> Work[Contacts]:
        """The contacts that happen first in their strokes, or so nearly that they may be simultaneous."""
        tracks = self._flights.tracks()
        track, other, seen = self._obstacles(tracks)
        is_ray = track < len(self._movers)
        rays, bends = indices(is_ray), indices(~is_ray)
        yield
        if len(rays):
            self._cast_rays(track[rays], other[rays], seen[rays])
        yield from self._step_cautiously(tracks.flight[track[bends]], other[bends])
        yield
        ball, other, t = joined(self._found)
        due = indices(t < self.soonest[ball >> self._bodies.shift] + _SAME_INSTANT)
        return Contacts(ball[due], other[due], t[due])

    def _note(self, flight: Ints, other: Ints, t: Floats) -> None:
        self._found.append(Contacts(self._movers[flight], other, t))
        np.minimum.at(self.soonest, self._strokes[flight], t)

    def _obstacles(self, tracks: Tracks) -> tuple[Ints, Ints, Points]:
        """Each track with the posts and resting places that it may touch, and where it sees them."""
        bodies = self._bodies
        post, beside_post = self._ground.posts.beside(tracks)
        neighbours = bodies.neighbours(self._movers[tracks.flight])
        across = ((bodies.rests_at[neighbours] - tracks.start) * tracks.back).imag
        row, beside_ball = cells(np.abs(across) < tracks.sag + 2 * self._ground.court.ball_radius)
        track = np.concatenate([beside_post, beside_ball])
        other = np.concatenate([post + bodies.first_post, neighbours[row, beside_ball]])

        seen = tracks.seen(track, bodies.rests_at[other])
        nearest = np.minimum(np.maximum(seen.real, 0.0), tracks.length[track])
        near = indices(np.abs(seen - nearest) < bodies.reach[other] + tracks.sag[track])
        return track[near], other[near], seen[near]

    def _cast_rays(self, flight: Ints, other: Ints, seen: Points) -> None:
        reach = self._bodies.reach[other]
        distance = seen.real - np.sqrt(reach * reach - seen.imag * seen.imag)
        distance *= np.abs(seen) > reach + CONTACT
        t = self._flights.time_along(self._ground.turf, flight, distance)
        in_time = (t >= self._bodies.rests_from[other]) & (t <= self._ends.time[flight])
        met = indices(in_time & (seen.real > APPROACHING))
        self._note(flight[met], other[met], t[met])

    def _step_cautiously(self, bend: Ints, obstacle: Ints) -> Work[None]:
        one, another = self._moving_pairs()
        if not len(bend) and not len(one):
            return
        bodies, count = self._bodies, len(self._movers)
        arcs = arcs_of(self._ground.turf, self._flights, self._ends)
        # Either ball of a pair may be sliding or rolling. A bend is the slide of its flight.
        arc = np.concatenate([bend, one, one, one + count, one + count])
        rival = np.concatenate([another, another + count, another, another + count])
        flight = np.concatenate([bend, one, one, one, one])
        other = np.concatenate([obstacle, *[self._movers[another]] * 4])
        begins = np.maximum(
            arcs.begins[arc], np.concatenate([bodies.rests_from[obstacle], arcs.begins[rival]])
        )
        ends = np.minimum(arcs.ends[arc], self.soonest[self._strokes[flight]] + _SAME_INSTANT)
        np.minimum(ends[len(bend) :], arcs.ends[rival], out=ends[len(bend) :])

        live = indices(begins < ends)
        fixed = live.searchsorted(len(bend))
        flight, other = flight[live], other[live]
        terms = arcs.terms.take(arc[live], axis=1)
        terms[0, :fixed] -= bodies.rests_at[other[:fixed]]
        terms[:, fixed:] -= arcs.terms.take(rival[live[fixed:] - len(bend)], axis=1)
        yield
        relative = Arcs(terms, begins[live], ends[live])
        t = yield from first_approach(self._ground.turf.drag, relative, bodies.reach[other])
        self._note(flight, other, t)

    def _moving_pairs(self) -> tuple[Ints, Ints]:
        """Flights of the same stroke, which lie next to each other."""
        strokes = self._strokes
        ones, others = [strokes[:0]], [strokes[:0]]
        for apart in range(1, self._bodies.balls):
            one = indices(strokes[apart:] == strokes[:-apart])
            if not len(one):
                break
            ones.append(one)
            others.append(one + apart)
        return np.concatenate(ones), np.concatenate(others)
