"""What stands round a lawn, and in what light: a file in `data/gardens/`, named for its court."""

import functools
import itertools
import random
from typing import NamedTuple

from croquet_sim.common.node import Node
from croquet_sim.common.resources import data_path
from croquet_sim.common.yaml_file import read_yaml
from croquet_sim.physics.court import Court
from croquet_sim.physics.plane import heading

_USUAL = "garden"  # for a court that has none of its own
_SIDES = {"north": 1j, "east": 1 + 0j, "south": -1j, "west": -1 + 0j}


class Ornament(NamedTuple):
    """A tree, a bush or a building."""

    picture: str  # in `data/art/scenery/`
    at: complex
    height: float  # m


class GardenStyle(NamedTuple):
    sky: tuple[str, ...]  # overhead, and at the horizon
    grass: tuple[str, ...]  # from deep shade to bare earth
    haze: str
    shadow: complex  # where the shadow of a point 1 m up falls
    skyline: str  # a picture that is repeated round the horizon
    ornaments: tuple[Ornament, ...]


def garden_of(court: Court) -> GardenStyle:
    own = court.name.lower() in garden_names()
    return _garden(court.name.lower() if own else _USUAL, complex(court.length, court.width) / 2)


@functools.cache
def garden_names() -> list[str]:
    return sorted(path.stem for path in data_path("gardens").glob("*.yaml"))


@functools.lru_cache(maxsize=8)
def _garden(name: str, half: complex) -> GardenStyle:
    root = read_yaml(data_path("gardens", f"{name}.yaml"))
    keys = root.fields(("sky", "grass", "haze", "shadow", "skyline", "rows", "ornaments"))
    rng = random.Random(name)
    rows = [each for row in keys["rows"].items() for each in _row(row, half, rng)]
    shadow = keys["shadow"].fields(("towards", "length"))
    return GardenStyle(
        tuple(each.text() for each in keys["sky"].items()),
        tuple(each.text() for each in keys["grass"].items()),
        keys["haze"].text(),
        heading(shadow["towards"].number()) * shadow["length"].number(0),
        keys["skyline"].text(),
        (*rows, *(_ornament(each, half) for each in keys["ornaments"].items())),
    )


def _beside(half: complex, side: complex, out: float, along: float) -> complex:
    """Return the spot `out` metres past a line, and `along` metres to the right as seen from the lawn."""
    return side * complex(abs(half.real * side.real + half.imag * side.imag) + out, -along)


def _ornament(node: Node, half: complex) -> Ornament:
    keys = node.fields(("picture", "side", "out", "along", "height"))
    at = _beside(half, keys["side"].lookup(_SIDES), keys["out"].number(0), keys["along"].number())
    return Ornament(keys["picture"].text(), at, keys["height"].number(0.1))


def _row(node: Node, half: complex, rng: random.Random) -> list[Ornament]:
    """Return ornaments along some sides, each a little out of line and size unless the row is `neat`."""
    keys = node.fields(("pictures", "out", "apart", "height"), ("sides", "neat"))
    pictures = [each.text() for each in keys["pictures"].items()]
    out, apart, height = (keys[key].number(0.1) for key in ("out", "apart", "height"))
    sides = [each.lookup(_SIDES) for each in keys["sides"].items()] if "sides" in keys else _SIDES.values()
    stray = 0.0 if "neat" in keys and keys["neat"].flag() else 1.0
    row, in_turn = [], itertools.cycle(pictures)
    for side in sides:
        reach = abs(_beside(half, side * 1j, out, 0))
        count = max(round(2 * reach / apart), 1)
        for index in range(count):
            at = _beside(half, side, out, reach * (2 * index / count - 1))
            at += stray * min(apart, 3) * 0.18 * complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
            picture = rng.choice(pictures) if stray else next(in_turn)
            row.append(Ornament(picture, at, height * (1 + stray * rng.uniform(-0.18, 0.18))))
    return row
