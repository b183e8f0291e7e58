"""The events of many strokes as columns, with the gates that balls crossed."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from croquet_sim.physics.batch.arcs import Arcs
from croquet_sim.physics.batch.arrays import Flags, Floats, Ints, indices, joined, take, time_to_close
from croquet_sim.physics.batch.bodies import Bodies
from croquet_sim.physics.batch.collisions import Impacts
from croquet_sim.physics.batch.court_arrays import CourtArrays
from croquet_sim.physics.batch.flights import Flights
from croquet_sim.physics.batch.passes import Moves, Pass
from croquet_sim.physics.batch.slope_passes import NearPairs, SlopePass
from croquet_sim.physics.impacts import TINY
from croquet_sim.physics.shot import EventKind, ShotEvent

KINDS: tuple[EventKind, ...] = get_args(EventKind)
BALL, LEG, PEG, CROSS, OUT = (KINDS.index(kind) for kind in ("ball", "leg", "peg", "cross", "out"))


class Crossings(NamedTuple):
    flight: Ints
    gate: Ints
    t: Floats  # from the start of the flight
    forward: Flags  # the way of the gate's normal


def crossings(arrays: CourtArrays, flights: Flights, moves: Moves) -> list[Crossings]:
    tracks = flights.tracks()
    gate, flight = arrays.gates.beside(tracks)
    along, reach = tracks.seen(flight, arrays.gates.at[gate]).real, arrays.gates.reach
    flown = ((moves.end - tracks.origin) * tracks.back).real + reach
    rays = indices((along > -reach) & (along < flown[flight]))
    bends = indices(tracks.by_bend(flight, along, reach))
    found = [_on_rays(arrays, flights, moves, flight[rays], gate[rays])] if len(rays) else []
    if len(bends):
        found += _on_bends(arrays, flights, moves, flight[bends], gate[bends])
    return found


def _on_rays(arrays: CourtArrays, flights: Flights, moves: Moves, flight: Ints, gate: Ints) -> Crossings:
    """Return the crossings of rays. Sides are read exactly where moves join, so none counts twice."""
    middle, back = arrays.gates.at[gate], arrays.gate_normal.conj()[gate]
    before, after = (flights.origin[flight] - middle) * back, (moves.end[flight] - middle) * back
    forward = after.real >= 0
    flown = moves.duration[flight] > flights.bend_time[flight]
    over = indices(flown & (forward != (before.real >= 0)))
    before, after = before[over], after[over]
    way = (after - before) * (before.real / (before.real - after.real))
    between = indices(np.abs(before.imag + way.imag) < arrays.court.half_gate)
    over = over[between]
    t = flights.time_along(arrays.turf, flight[over], np.abs(way[between]))
    return Crossings(flight[over], gate[over], np.minimum(t, moves.duration[flight[over]]), forward[over])


def _on_bends(
    arrays: CourtArrays, flights: Flights, moves: Moves, flight: Ints, gate: Ints
) -> list[Crossings]:
    """Return the crossings of bends. Each is split where it turns, as it may cross a plane and return."""
    middle, back = arrays.gates.at[gate], arrays.gate_normal.conj()[gate]
    duration, bend_time = moves.duration[flight], flights.bend_time[flight]
    span = np.minimum(duration, bend_time)
    end = (np.where(duration > bend_time, flights.origin[flight], moves.end[flight]) - middle) * back
    start = (flights.at[flight] - middle) * back
    velocity, pull = flights.velocity[flight] * back, flights.pull[flight] * back
    turn = -velocity.real / pull.real
    turn = np.where((turn > 0) & (turn < span), turn, 0.0)
    turning = velocity + pull * turn
    apex = start + (velocity + turning) * (turn * 0.5)

    found = []
    for since, at, leaving, to in ((turn * 0, start, velocity, apex), (turn, apex, turning, end)):
        forward = to.real >= 0
        over = indices(forward != (at.real >= 0))
        if len(over):
            way = np.where(forward[over], 1.0, -1.0)
            here, going, pulled = at[over], leaving[over], pull[over]
            t = time_to_close(np.abs(here.real) + TINY, way * going.real, way * pulled.real)
            t = np.minimum(t, span[over] - since[over])
            between = np.abs((here + (going + pulled * (t * 0.5)) * t).imag) < arrays.court.half_gate
            over = over[between]
            found.append(Crossings(flight[over], gate[over], since[over] + t[between], forward[over]))
    return found


def _on_arcs(arrays: CourtArrays, arcs: Arcs, moves: Moves, by_gates: NearPairs) -> list[Crossings]:
    """Return the crossings of arcs on a slope, which are split as bends are."""
    arc, gate = by_gates
    middle, back, duration = arrays.gates.at[gate], arrays.gate_normal.conj()[gate], moves.duration[arc]
    before, end = arcs.seen_from(arc, middle, back), (moves.end[arc] - middle) * back
    turn = before.turning_time()
    turn = np.where((turn > 0) & (turn < duration), turn, 0.0)
    after = before.later(turn)

    found = []
    for part, since, until, to in ((before, turn * 0, turn, after.at), (after, turn, duration, end)):
        forward = to.real >= 0
        if len(over := indices(forward != (part.at.real >= 0))):
            part = take(part, over)
            t = part.time_to_axis(np.where(forward[over], 1.0, -1.0), (until - since)[over])
            between = np.abs(part.state(t)[0].imag) < arrays.court.half_gate
            over = over[between]
            found.append(Crossings(arc[over], gate[over], since[over] + t[between], forward[over]))
    return found


class Events(NamedTuple):
    """Events in narrow columns, since a million strokes have several million events."""

    stroke: NDArray[np.int32]
    t: Floats
    kind: NDArray[np.int8]  # indexes KINDS
    ball: NDArray[np.int8]
    other: NDArray[np.int16]  # indexes CourtArrays.names
    way: NDArray[np.int8]
    speed: Floats

    def in_order(self) -> "Events":
        """Return the events by stroke, then by time. Those of one instant keep their order."""
        # A radix sort by the stroke alone leaves the slow sort little to do.
        rough = self.stroke.astype(np.uint16).argsort(kind="stable")
        return take(self, rough[(self.stroke[rough] + 1j * self.t[rough]).argsort(kind="stable")])

    def listed(self, balls: Sequence[str], names: Sequence[str]) -> tuple[ShotEvent, ...]:
        rows = zip(*[column.tolist() for column in self[1:]], strict=True)
        return tuple(
            ShotEvent(t, KINDS[kind], balls[ball], names[other], way, speed)
            for t, kind, ball, other, way, speed in rows
        )


def _blank(count: int) -> Events:
    types = (np.int32, float, np.int8, np.int8, np.int16, np.int8, float)
    return Events._make([np.zeros(count, kind) for kind in types])


NO_EVENTS = _blank(0)


def flight_events(arrays: CourtArrays, bodies: Bodies, passes: Sequence[Pass | SlopePass]) -> list[Events]:
    """Return the crossings of gates and of the line. The passes are all of one kind."""
    moves, sloping = joined([each.moves for each in passes]), [p for p in passes if isinstance(p, SlopePass)]
    if sloping:
        firsts = itertools.accumulate((len(each.moves.ball) for each in sloping), initial=0)
        near = [
            each.by_gates._replace(arc=each.by_gates.arc + first)
            for each, first in zip(sloping, firsts, strict=False)
        ]
        found = _on_arcs(arrays, joined([each.arcs for each in sloping]), moves, joined(near))
    else:
        found = crossings(arrays, joined([each.flights for each in passes if isinstance(each, Pass)]), moves)
    parts = []
    for flight, gate, t, forward in found:
        parts.append(_events(bodies, moves.ball[flight], moves.start[flight] + t, CROSS))
        parts[-1].other[:] = gate + arrays.first_gate
        parts[-1].way[:] = forward * 2 - 1
    out = indices(moves.out)
    return [*parts, _events(bodies, moves.ball[out], moves.start[out] + moves.duration[out], OUT)]


def _events(bodies: Bodies, ball: Ints, t: Floats, kind: int | Ints) -> Events:
    events = _blank(len(ball))
    events.stroke[:], events.ball[:] = ball >> bodies.shift, ball & (bodies.width - 1)
    events.t[:], events.kind[:] = t, kind
    return events


def impact_events(arrays: CourtArrays, bodies: Bodies, impacts: Impacts) -> Events:
    ball, other, line, ahead, approach, t = impacts
    # Of two balls, the event is of the one that ran into the other; if neither, the one further west.
    lead = 2 * ahead - approach
    swap = bodies.loose[other] & ((lead < 0) | ((lead == 0) & (line < 0)))
    ball, other = np.where(swap, other, ball), np.where(swap, ball, other)
    post = np.maximum(other - (bodies.first_post - 1), 0)  # from 1; 0 is a ball
    kinds = np.array([BALL, *(KINDS.index(each.kind) for each in arrays.court.posts)])
    events = _events(bodies, ball, t, kinds[post])
    events.other[:] = np.where(post, post, arrays.first_ball + (other & (bodies.width - 1)))
    events.speed[:] = approach
    return events
