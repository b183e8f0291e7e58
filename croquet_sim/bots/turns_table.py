"""A table of how many more turns a ball needs from any spot, if it is left to itself.

It is worked out backward from the home peg, on a polar grid round each point of the route, from the
`passages` and the hand's error. So it knows that a hoop is best run towards the next one, and what a second
stroke is worth. It only ranks the positions that the referee hands back.
"""

import functools
import math
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.estimates import NEAREST, normal_below, window, within
from croquet_sim.bots.passages import RINGS, SECTORS, Grid, Passages, passages
from croquet_sim.croquet.hand import HandError
from croquet_sim.physics.batch.arrays import Flags, Floats, Ints, Points
from croquet_sim.physics.court import MOUSETRAP, Court, End, Point
from croquet_sim.physics.turf import LENGTH_PER_SPEED
from croquet_sim.referee.position import Position

ONE_STROKE, TWO_STROKES, CHANCE = range(3)  # the layers; the last is the chance of making the point at once
STEADIEST = HandError(0.55, 0.03)  # the turns table is too coarse to plan for a better hand
HOPELESS = 0.02  # a smaller chance is not tried

# What mishaps cost, in turns.
MISS = 0.75  # beside the lost turn: a ball that misses seldom stops in position
MISS_IN_HAND = 0.3  # with a second stroke to recover by
STUCK = {"hoop": 1.0, MOUSETRAP: 3.0, "peg": 0.0}  # beside the lost turn
PEG_IS_ROUND = 0.6  # a miss costs this much less at a peg, which can be hit from any side
OUT_OF_POSITION = 1.3
PER_METRE = 0.02  # of two bad spots, the nearer is the better
ROUND_THE_HOOP = 0.3  # straight beyond its hoop, a ball has no line back

_STANCES = (0.18, 0.3, 0.5)  # m before a hoop
_ERRORS = np.array([-1.4 + 0.5j, -0.5 - 1.4j, 0, 0.5 + 1.4j, 1.4 - 0.5j])  # deviations, along and across


class Attempts(NamedTuple):
    """The passages of one kind of point as a hand plays them, from the cells of the grid that have a hope."""

    cells: Flags  # (rings, sectors)
    stops: Points  # of the swings that make the point
    makes: Flags  # which those are: (cells, aims, run-outs)
    by_aim: Floats  # (cells, aims as meant, aims as swung)
    by_strength: Floats  # (cells, run-outs as swung, run-outs as meant)
    made: Floats  # the chances for each stroke as meant: (cells, aims, run-outs)
    stuck: Floats

    @classmethod
    def of(cls, played: Passages, radii: Floats, hand: HandError) -> "Attempts":
        aims, run_outs, radii = played.aims, played.run_outs, radii[:, None, None]
        gap, ratio = aims[1] - aims[0], math.sqrt(run_outs[1] / run_outs[0])
        spread = np.hypot(radii * math.radians(hand.aim), gap / 2)
        edges = np.append(aims - gap / 2, aims[-1] + gap / 2)
        by_aim = np.diff(normal_below((edges - aims[:, None]) / spread))
        spread = (radii + run_outs) * LENGTH_PER_SPEED * hand.speed
        edges = np.append(run_outs / ratio, np.inf)
        edges[0] /= 2
        by_strength = np.diff(normal_below((edges[:, None] - run_outs) / spread), axis=1)
        made, stuck = (by_aim[:, None] @ each @ by_strength[:, None] for each in (played.made, played.stuck))
        hopeful, cells = made.max(axis=(2, 3)) > HOPELESS, np.zeros((RINGS, SECTORS + 1), bool)
        cells[:, played.sectors] = hopeful
        rings, makes = np.nonzero(hopeful)[0], played.made[hopeful]
        stops = played.stops[hopeful][makes]
        return cls(cells, stops, makes, by_aim[rings], by_strength[rings], made[hopeful], stuck[hopeful])

    def mean(self, values: Floats) -> Floats:
        """Return each stroke's mean of a value for each of the `stops`. A miss counts as nothing."""
        spread = np.zeros(self.makes.shape)
        spread[self.makes] = values
        means: Floats = self.by_aim @ spread @ self.by_strength
        return means


class TurnsTable:
    """The turns needed by a team, on level ground. If its home is east, its spots are turned 180° first."""

    def __init__(self, court: Court, hand: HandError, home: End = "west") -> None:
        self.hand = hand
        self._court, self._points = court, points_from_west(court, home)
        self._at = np.array([*(point.at for point in self._points), 0j], np.complex64)
        self._back = np.array([*(-point.heading.conjugate() for point in self._points), 1], np.complex64)
        self._inner, self._step = grid = Grid.of(court)
        self._radii, self._spots = grid.radii, grid.spots
        self._table = np.zeros((len(self._points) + 1, 3, RINGS, SECTORS + 1), np.float32)
        self.in_position = np.zeros(len(self._points) + 1)  # the turns needed from a good spot
        self.out_of_position = np.zeros(len(self._points) + 1)  # what coming from the point before adds
        self._from_start: dict[complex, float] = {}
        self._scatter = 1 + (
            _ERRORS.real * LENGTH_PER_SPEED * hand.speed + 1j * _ERRORS.imag * math.radians(hand.aim)
        )
        kinds = [point.kind if point.number else "peg" for point in self._points]
        attempts = {kind: Attempts.of(passages(court, kind), self._radii, hand) for kind in set(kinds)}
        for made, kind in reversed(list(enumerate(kinds))):
            self._fill(made, attempts[kind], STUCK[kind])

    def read(self, made: Ints | int, layer: Ints | int, spots: Points) -> Floats:
        seen = (spots - self._at[made]) * self._back[made]
        rings = np.log(np.maximum(np.abs(seen) / self._inner, 1)) / self._step
        rings = np.minimum(rings, RINGS - 1.001)
        sectors = (np.angle(seen) + math.pi) * ((SECTORS - 0.001) / math.tau)
        ring, sector = np.floor(rings), np.floor(np.maximum(sectors, 0))
        cell = (made * 3 + layer) * (RINGS * (SECTORS + 1)) + (ring * (SECTORS + 1) + sector).astype(np.intp)
        table, across = self._table.ravel(), sectors - sector
        corners = ((table.take(i), table.take(i + 1)) for i in (cell, cell + SECTORS + 1))
        near, far = (left + (right - left) * across for left, right in corners)
        blended: Floats = near + (far - near) * (rings - ring)
        return blended

    def from_start(self, start: complex) -> float:
        """Return the turns needed for the whole route."""
        if start not in self._from_start:
            self._from_start[start] = float(self.read(0, ONE_STROKE, np.array([start]))[0])
        return self._from_start[start]

    def of_ball(self, position: Position, ball: str, layer: int) -> float:
        """Return a layer's value for a ball on the lawn, of either team."""
        spot = position.spot(ball) * position.route(ball).forward(0)
        return float(self.read(position.balls[ball].made, layer, np.array([spot]))[0])

    def _fill(self, made: int, attempts: Attempts, stuck_costs: float) -> None:
        point, layers, cells = self._points[made], self._table[made], attempts.cells
        spots = point.at + point.heading * self._spots
        layers[CHANCE][cells] = attempts.made.max(axis=(1, 2))
        onward = attempts.mean(self._turns_once_made(made, point.at + point.heading * attempts.stops))
        # What a miss costs depends on the turns from a good spot, so those are first found without it.
        likely = attempts.made >= 0.9 * layers[CHANCE].max()
        likely &= (np.abs(self._spots[cells]) > _STANCES[0])[:, None, None]
        through = onward[likely] / attempts.made[likely]
        settled = through.min() if likely.any() else self.in_position[made + 1] + 1
        wide, lost = 1 - attempts.made - attempts.stuck, settled + 1 - PEG_IS_ROUND * (not point.number)
        onward += attempts.stuck * (lost + stuck_costs)
        trying = np.full((2, *cells.shape), np.inf)
        for layer, miss in ((ONE_STROKE, MISS), (TWO_STROKES, MISS_IN_HAND)):
            trying[layer][cells] = (onward + wide * (lost + miss)).min(axis=(1, 2))
        if point.kind == "hoop":
            bold = self._turns_trying_both(made, spots[cells], layers[CHANCE][cells], lost + MISS)
            trying[:, cells] = np.minimum(trying[:, cells], bold)
        # Taking position is valued by a first guess at this same layer.
        layers[ONE_STROKE] = np.minimum(trying[ONE_STROKE], settled + OUT_OF_POSITION)
        placed = self._turns_once_placed(made, spots)
        layers[ONE_STROKE] = np.minimum(trying[ONE_STROKE], 1 + placed)
        layers[TWO_STROKES] = np.minimum(trying[TWO_STROKES], placed)
        self.in_position[made] = placed.min()
        self.out_of_position[made + 1] = np.clip(placed.min() - self.in_position[made + 1], 0, 1)

    def _turns_once_made(self, made: int, stops: Points) -> Floats:
        """Return the turns needed by a ball that makes the point and stops at these spots."""
        kind, court = self._points[made].kind, self._court
        if kind == "home-peg":
            return np.zeros(len(stops))
        out = (np.abs(stops.real) > court.length / 2) | (np.abs(stops.imag) > court.width / 2)
        return self.read(made + 1, TWO_STROKES if kind == MOUSETRAP else ONE_STROKE, stops) + out

    def _turns_trying_both(self, made: int, spots: Points, first: Floats, missed: float) -> Floats:
        """Return the turns needed by playing for two points at once. `first` is the chance of the first."""
        point, second = self._points[made : made + 2]
        both, turns = self._chance_of_both(point, second, spots), np.full(len(spots), np.inf)
        lined_up = both > 0.2
        both, first, way = np.minimum(both, first)[lined_up], first[lined_up], second.at - spots[lined_up]
        if second.number:
            run_outs = passages(self._court, "hoop").run_outs
            rolls = way[:, None] * (1 + run_outs / np.maximum(np.abs(way), NEAREST)[:, None])
            stops = spots[lined_up, None, None] + rolls[..., None] * self._scatter
            onward = self.read(made + 2, TWO_STROKES, stops).mean(axis=2).min(axis=1)
            one_only = 1 + MISS + (STUCK[MOUSETRAP] / 2 if second.kind == MOUSETRAP else 0)
        else:  # a peg needs no call, so missing it costs no stroke
            onward, one_only = np.full(len(way), self.in_position[made + 2]), 0
        turns[lined_up] = (
            both * onward + (first - both) * (self.in_position[made + 1] + one_only) + (1 - first) * missed
        )
        return turns

    def _chance_of_both(self, first: Point, second: Point, spots: Points) -> Floats:
        near, far = window(self._court, first, spots, clean=True), window(self._court, second, spots)
        apart = np.abs(np.angle((second.at - spots) * (first.at - spots).conj()))
        shared = (np.minimum(near, apart + far) - np.maximum(-near, apart - far)) / 2
        return within(shared, self.hand.aim) * (np.abs(second.at - spots) > np.abs(first.at - spots))

    def _turns_once_placed(self, made: int, spots: Points) -> Floats:
        """Return the turns needed after a stroke from these spots that only takes position."""
        point = self._points[made]
        rings = np.minimum(np.searchsorted(self._radii, _STANCES), RINGS - 1)
        turns = self._table[made, ONE_STROKE, rings]
        best = (turns + np.roll(turns, 1, axis=1) + np.roll(turns, -1, axis=1)).argmin(axis=1)
        marks = np.append(spots[rings, best], spots[rings[1], SECTORS // 2])
        stops = spots[..., None, None] + (marks - spots[..., None])[..., None] * self._scatter
        placed: Floats = self.read(made, ONE_STROKE, stops).mean(axis=3).min(axis=2)
        shadow = (self._spots.real > 0) & (np.abs(self._spots.imag) < self._court.half_gate)
        placed += PER_METRE * self._radii[:, None] + ROUND_THE_HOOP * shadow * bool(point.number)
        return placed


def points_from_west(court: Court, home: End) -> tuple[Point, ...]:
    """Return a team's points as they stand with the court turned so that its home is west."""
    points = court.routes[home].points
    return points if home == "west" else tuple(p._replace(at=-p.at, heading=-p.heading) for p in points)


def turns_table_for(court: Court, hand: HandError, home: End = "west") -> TurnsTable:
    steady = HandError(max(hand.aim, STEADIEST.aim), max(hand.speed, STEADIEST.speed))
    return _turns_table(court, steady, "west" if court.is_symmetrical else home)


_turns_table = functools.lru_cache(maxsize=32)(TurnsTable)
