"""Where the balls lie, as the model's inputs: bare coordinates, from which it learns what matters."""

from typing import NamedTuple

import numpy as np

from croquet_sim.bots.estimates import NEAREST, nearest_post
from croquet_sim.bots.race import Race
from croquet_sim.physics.batch.arrays import Flags, Floats, Ints, Points

RANGES = np.array([0.15, 0.5, 1.6], np.float32)  # m; each offset is seen sharply within each of these
STAGES = 16  # into which a route is cut; on the standard court, one for each point
USUAL_PLUMMERS = 8
OFFSETS = 12  # from a ball or its points to other things; singles has only the first eight
LATERAL = OFFSETS * (1 + len(RANGES)) + 1  # inputs that tell left from right


class Rival(NamedTuple):
    """Each ball's opponent; of two, the one that is nearer to it or to its point."""

    row: Ints
    at: Points
    on_lawn: Flags

    @classmethod
    def of(cls, race: Race) -> "Rival":
        count = len(race.place)
        first, second = (race.place + 1) % count, (race.place - 1) % count
        if count == 2:
            return cls(np.broadcast_to(first, race.made.shape), race.spots[::-1], race.on_lawn[::-1])
        either = race.spots[first[:, 0]], race.spots[second[:, 0]]
        near = [np.minimum(np.abs(at - race.start), np.abs(at - race.point)) for at in either]
        row = np.where(near[0] <= near[1], first, second)
        return cls(row, np.where(row == first, *either), np.take_along_axis(race.on_lawn, row, 0))


def layout_inputs(race: Race, rival: Rival) -> tuple[list[Floats], list[Floats]]:
    """Return blocks of (inputs, balls, positions): those that a mirror leaves alone, and those it negates."""
    table, playing = race.table, ~race.finished
    at = np.where(race.on_lawn, race.spots, race.start)
    points = [race.placed(table.at, race.made + ahead) for ahead in range(3)]
    backs = [table.heading[race.made + ahead].conj() * race.facing for ahead in range(3)]
    line = race.line.conj()
    offsets = [  # each with where it counts
        ((at - points[0]) * backs[0], playing),
        ((points[1] - points[0]) * line, playing),
        ((at - race.placed(table.at, -1)) * race.facing, race.on_lawn),
        ((nearest_post(race.court, at) - at) * line, race.on_lawn),
        ((rival.at - at) * line, rival.on_lawn),
        *(((rival.at - point) * back, rival.on_lawn) for point, back in zip(points, backs, strict=True)),
    ]
    if len(at) > 2:
        for row in race.partner[:, None], race.partner[rival.row]:  # its partner, and its rival's
            spot, on_lawn = (np.take_along_axis(each, row, 0) for each in (race.spots, race.on_lawn))
            offsets += [((spot - at) * line, on_lawn), ((spot - points[0]) * backs[0], on_lawn)]
    stage = (race.made * STAGES // len(race.route.points)).astype(np.int8)
    stages = stage == np.arange(STAGES, dtype=np.int8)[:, None, None]
    across = (race.start * race.facing).imag / (race.court.width / 2) * playing
    even, odd = _encoded(
        np.array([z for z, _ in offsets], np.complex64), np.array([on for _, on in offsets], np.float32)
    )
    absent = np.zeros((OFFSETS - len(offsets), 1, 1))
    return [stages, *_padded(even, absent)], [across[None], *_padded(odd, absent)]


def _padded(blocks: list[Floats], padding: Floats) -> list[Floats]:
    return [part for block in blocks for part in (block, padding)]


def _encoded(offsets: Points, counts: Floats) -> tuple[list[Floats], list[Floats]]:
    """Return each offset's length and direction, and its coordinates as they fade beyond each range."""
    length, x, y = np.abs(offsets) + NEAREST, offsets.real * counts, offsets.imag * counts
    even, odd = [np.log(length).clip(-3, 2.5) / 2 * counts, x / length, np.abs(y) / length], [y / length]
    for reach in RANGES:
        near = counts / (1 + (length / reach) ** 2)
        fading = near * (2 / reach)
        even += [near, x * fading]
        odd.append(y * fading)
    return even, odd


def lawn_facts(race: Race) -> dict[str, Floats]:
    """Return where each ball is on the lawn, and how the ground lies on the way to its point."""
    court, seen, playing = race.court, race.start * race.facing, ~race.finished
    on_the_way = at_point = np.zeros((1, 1), complex)
    if not court.ground.is_level:
        spots = race.start + (race.point - race.start) * np.array([0.2, 0.6, 1])[:, None, None]
        slopes = np.asarray(court.ground.gradient(spots)) * (race.line.conj() * playing * 3 * race.plummers)
        on_the_way, at_point = slopes[:2].mean(axis=0), slopes[2]
    return {
        "along the lawn": seen.real / (court.length / 2) * playing,
        "the lawn is fast": np.tanh(np.log(race.plummers / USUAL_PLUMMERS)),
        "the lawn slopes": np.array(float(not court.ground.is_level)),
        "its way is uphill": np.tanh(on_the_way.real),
        "its way leans": np.tanh(np.abs(on_the_way.imag)),
        "its point is uphill": np.tanh(at_point.real),
        "its point leans": np.tanh(np.abs(at_point.imag)),
    }
