"""The game as a race: the turns that each ball needs by its turns table, and the lead that they add up to."""

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from croquet_sim.bots.estimates import NEAREST, clear_line, hampering, hit_chance
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.turns_table import CHANCE, ONE_STROKE, TWO_STROKES, TurnsTable, turns_table_for
from croquet_sim.croquet.hand import HandError
from croquet_sim.physics.batch.arrays import Flags, Floats, Ints, Points
from croquet_sim.physics.court import Court
from croquet_sim.referee.stance import usual_start

Hands: TypeAlias = Mapping[str, HandError]  # by ball

BACKED_OUT = 0.35  # m behind its hoop that a ball stops when it gets out of oil
NEEDS_ROOM = 0.3  # m beyond a hoop, in which another ball is still in the way
LEG_IN_THE_WAY = 0.6  # turns; the turns table does not see the other hoops
FAR_AWAY = 1e4j  # where a ball that is off the lawn is taken to lie, so that it is near to nothing
_LAYERS = np.array([ONE_STROKE, TWO_STROKES, CHANCE])[:, None, None]


class RouteTable(NamedTuple):
    """The route from the west peg, by the points made. The entries past its end are for a finished ball."""

    at: Points
    skew: Points  # how far each of the east team's points is from the spot opposite
    heading: Points
    is_hoop: Flags
    is_trap: Flags
    next_trap: Ints  # the points made when the mousetrap is next; -1 if it is not needed again


@functools.lru_cache(maxsize=8)
def route_table(court: Court) -> RouteTable:
    points = court.routes["west"].points
    padded = (*points, *points[-1:] * 4)
    east = court.routes["east"].points
    skews = [points[made].at + east[made].at for made in (*range(len(points)), *[-1] * 4)]
    traps = [made for made, point in enumerate(points) if point.kind == "mousetrap"]
    rows = [
        (p.at, skews[made], p.heading, p.number > 0, made in traps, next((t for t in traps if t >= made), -1))
        for made, p in enumerate(padded)
    ]
    types = np.complex64, np.complex64, np.complex64, bool, bool, int
    return RouteTable(*map(np.array, zip(*rows, strict=True), types))


class Race:
    """Arrays are (balls, positions), with the ball to play first: even rows are its team, odd the other.

    They are of single precision, for speed.
    """

    def __init__(self, batch: PositionBatch, hands: Hands) -> None:
        terms, count = batch.terms, len(batch.spots)
        self.court, self.route, self.table = terms.court, terms.route("red"), route_table(terms.court)
        self.self_release = terms.options.in_force(count).self_release
        self.dead_ball_limit, self.plummers = terms.options.dead_ball_limit, terms.plummers
        self._seat, self.made, self.dead_turns_left = batch.balls[:3]
        self.dead, self.stuck, self.mouse, self.forfeits, self.barred = batch.balls[2:].astype(bool)
        self.strokes, self.may_roquet, self.may_foot, self.croquet, _ = batch.turns
        self.place = np.arange(count)[:, None]  # in the order of play from now
        self._wait = (self.place / count).astype(np.float32)  # in rounds of play
        self.partner = (np.arange(count) + 2) % count  # in singles, the ball itself

        self._turns_tables = [
            turns_table_for(self.court, hands[ball], terms.route(ball).home) for ball in terms.balls
        ]
        self.aim = np.array([turns_table.hand.aim for turns_table in self._turns_tables], np.float32)[
            self._seat
        ]
        self.facing = np.array([terms.route(ball).forward(0) for ball in terms.balls], np.float32)[self._seat]
        self.point = self.placed(self.table.at, self.made)
        self.finished, self.rover = self.made > self.route.home_peg, self.made == self.route.home_peg
        self.on_lawn = ~np.isnan(batch.spots)
        spots = np.where(self.on_lawn, batch.spots, FAR_AWAY * (1 + self.place))
        self.spots: Points = spots.astype(np.complex64)
        self.spots[0] = np.take_along_axis(self.spots, self.croquet[None], 0)[0]

        openings = [usual_start(terms, ball) * terms.route(ball).forward(0) for ball in terms.balls]
        opening = np.array(openings, np.complex64)[self._seat] * self.facing
        backed_out = self.spots - BACKED_OUT * self.facing * self.stuck * self.table.heading[self.made]
        self.start = np.where(self.on_lawn, backed_out, opening)  # of its next stroke
        self.distance = np.maximum(np.abs(self.point - self.start), NEAREST)
        self.line = (self.point - self.start) / self.distance
        self.whole_route = np.array(
            list(map(TurnsTable.from_start, self._turns_tables, openings)), np.float32
        )[self._seat]
        self.to_others = self.spots[(self.place.T + self.place[1:]) % count] - self.start  # on the first axis
        layers = self.read(self.made, _LAYERS, self.start * self.facing)
        self.by_strokes, self.chance = layers[:2], layers[2]  # its turns, and the chance of its point at once
        has_two = (self.place == 0) & (self.strokes > 1)
        self.crossed = self._crossed()
        self.turns = np.where(has_two, layers[1], layers[0] + LEG_IN_THE_WAY * self.crossed * self.chance)
        self.turns += self.stuck
        self.waits = self.mouse & (not self.self_release) & (self.place > 0)  # until it is freed
        self.in_line = self._in_line()
        stays = (self.place < self.place.T)[..., None] | self.waits
        self.obstructed = (self.in_line * stays).max(axis=1) * self.chance

        delay = self._wait + self.forfeits + self.obstructed + self._until_freed()
        self.times: Floats = (self.turns + delay) * ~self.finished  # in rounds of play from now
        self.ours, self.theirs = team_times(self.times)
        self.per_turn, self.lead = turn_weight(self.ours, self.theirs), lead(self.ours, self.theirs)

    def placed(self, spots: Points, made: Ints | int) -> Points:
        """Return where on the lawn each ball finds a spot that is given for each point of the west route."""
        placed: Points = spots[made] * self.facing
        return placed if self.court.is_symmetrical else placed + self.table.skew[made] * (self.facing < 0)

    def read(self, made: Ints, layer: Ints | int, spots: Points, ball: int | slice = slice(None)) -> Floats:
        """Return what each ball's turns table says of these spots, which are as seen from the west peg."""
        first, *others = dict.fromkeys(self._turns_tables)
        values = first.read(made, layer, spots)
        for turns_table in others:
            is_its = np.array([each is turns_table for each in self._turns_tables])[self._seat[ball]]
            values = np.where(is_its, turns_table.read(made, layer, spots), values)
        return values

    def in_position(self, made: Ints) -> Floats:
        """Return the turns that each ball would need from a good spot, with this many points made."""
        return self._by_point([turns_table.in_position for turns_table in self._turns_tables], made)

    def out_of_position(self, made: Ints) -> Floats:
        """Return the turns that each ball would lose on its way from the point before to this one."""
        return self._by_point([turns_table.out_of_position for turns_table in self._turns_tables], made)

    def _by_point(self, rows: Sequence[Floats], made: Ints) -> Floats:
        table = np.array(rows, np.float32)
        values: Floats = table.take(self._seat * table.shape[1] + np.minimum(made, table.shape[1] - 1))
        return values

    def turns_to_play(self) -> Floats:
        """Return the turns that each team needs in all. A rover is in no hurry before its partner."""
        if len(self.place) == 2:
            return self.times
        turns = self.times * np.where(self.rover, np.exp(-self.times[self.partner]), 1)
        both: Floats = turns[:2] + turns[2:]
        return both

    def lead_if_restarted(self) -> Floats:
        """Return the lead as it would be if each ball in turn had to start again."""
        again = self.whole_route + self._wait
        team = again if len(again) == 2 else np.hypot(again, self.times[self.partner])
        is_ours = self.place % 2 == 0
        return lead(np.where(is_ours, team, self.ours), np.where(is_ours, self.theirs, team))

    def _crossed(self) -> Floats:
        """Return how fully a post blocks each ball's line to its point."""
        short_of_it = self.start + self.line * np.maximum(self.distance - NEEDS_ROOM, 0)
        return 1 - clear_line(self.court, self.start, short_of_it)

    def _in_line(self) -> Floats:
        """Return how fully each other ball, on the second axis, blocks a ball's line or backswing."""
        seen = (self.spots - self.start[:, None]) * self.line.conj()[:, None]
        reach = self.distance + np.float32(NEEDS_ROOM) * self.table.is_hoop[self.made]
        between = (seen.real > NEAREST) & (seen.real < reach[:, None])
        cover = between * np.clip(2.4 - np.abs(seen.imag) / self.court.ball_radius, 0, 1)
        blocks: Floats = (
            np.maximum(cover, hampering(self.court, seen)) * (self.place != self.place.T)[..., None]
        )
        return blocks

    def _until_freed(self) -> Floats | float:
        """Return the turns that each mouse waits: for its partner, else for whoever needs the mousetrap."""
        if not self.waits.any():
            return 0.0
        free, trap = ~(self.waits | self.finished), self.table.next_trap[self.made]
        passing = np.maximum(self.turns - self.in_position(np.maximum(trap, 0)), 0) + 1
        never = self.turns + self.whole_route
        by_opponent = np.where(free, np.where(trap >= 0, passing, never), never.max(axis=0)).min(axis=0)
        apart = np.abs(self.start[self.partner] - self.spots)
        by_partner = 3 - hit_chance(apart, self.court.ball_radius, self.aim[self.partner])
        waited: Floats = self.waits * np.where(free[self.partner], by_partner, by_opponent)
        return waited


def team_times(times: Floats) -> Floats:
    """Return the two teams' times. Both balls must finish, so the slower counts for more."""
    return times if len(times) == 2 else np.hypot(times[:2], times[2:])


def turn_weight(ours: Floats, theirs: Floats) -> Floats:
    """Return what a turn adds to the lead. Doubt grows with the root of the way to go."""
    return 1 / np.sqrt((1 + ours + theirs) / 2)


def lead(ours: Floats, theirs: Floats) -> Floats:
    """Return a first guess at the log-odds of winning, which the model corrects."""
    return (theirs - ours) * turn_weight(ours, theirs)
