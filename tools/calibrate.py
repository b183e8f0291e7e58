"""Play strokes that were measured on a real lawn, and plot the model against them.

python -m tools.calibrate [--plot docs/images/calibration.svg]

Don Gugan and Stan Hall measured them on tournament balls, and Oxford Croquet published them; we have
the figures at second hand. The exit status is 1 if the model misses by more than 11% rms.
"""

import argparse
import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from croquet_sim.formats.court_file import standard_court
from croquet_sim.physics.impacts import MALLET_MASS, MALLET_RESTITUTION, free_croquet
from croquet_sim.physics.lawn import play_on_lawn
from croquet_sim.physics.shot import Engine, Launch
from croquet_sim.physics.turf import Turf

THEIR_LAWN = 12.9  # Plummers, fitted to these strokes
MOST_ERROR = 0.11


class Measured(NamedTuple):
    speed: float  # m/s at launch
    travel: float  # m
    spin: float = 0.0  # as a share of the spin of rolling


# fmt: off
MEASURED = tuple(Measured(*row) for row in (
    (0.97, 0.93), (1.75, 2.61), (1.8, 2.7), (2.2, 4.85), (2.88, 6.21), (4.1, 10.61), (4.22, 9.74),
    (5.5, 16.17), (5.6, 15.9), (6.13, 18.64), (6.3, 22.26), (6.7, 24.73), (7.76, 30.8), (10.03, 45.85),
    (0.8, 1.21, 1.0), (1.35, 3.12, 0.92), (1.61, 3.66, 0.93), (2.6, 7.83, 0.94), (2.9, 8.49, 0.9),
    (4.01, 20.27, 0.9),
))
# fmt: on


def travel(speed: float, spin: float = 0.0, engine: Engine = play_on_lawn) -> float:
    """Played along a clear strip of a lawn that is long enough for the hardest stroke."""
    field, start = replace(standard_court(), length=80.0), -39 + 2j
    launch = Launch({"red": start}, {"red": complex(speed)}, {"red": complex(speed * spin)})
    return abs(engine(field, Turf.of(THEIR_LAWN), launch).end("red") - start)


def rms_error(model: Sequence[float]) -> float:
    pairs = zip(model, MEASURED, strict=True)
    return math.sqrt(statistics.fmean((distance / stroke.travel - 1) ** 2 for distance, stroke in pairs))


def croquet_ratios(mallet: float) -> tuple[float, float, float]:
    """Of a straight stroke: the target's speed over the mallet's and the striker's, and their distances."""
    lone = mallet * (1 + MALLET_RESTITUTION) * MALLET_MASS / (1 + MALLET_MASS)
    striker, target = map(abs, free_croquet(complex(lone), 1 + 0j))
    return target / mallet, target / striker, travel(target) / travel(striker)


_LEFT, _TOP, _SIDE = 64, 48, 400  # pixels
_LEAST, _MOST = 0.7, 60.0  # m, on both axes


def _pixels(measured: float, model: float) -> tuple[float, float]:
    x, y = (_SIDE * math.log(each / _LEAST) / math.log(_MOST / _LEAST) for each in (measured, model))
    return round(_LEFT + x, 1), round(_TOP + _SIDE - y, 1)


def _line(one: tuple[float, float], other: tuple[float, float], style: str) -> str:
    return f'<path d="M{one[0]} {one[1]}L{other[0]} {other[1]}" {style}/>'


def _text(x: float, y: float, words: object, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{words}</text>'


def _dot(x: float, y: float, spinning: bool) -> str:
    paint = 'fill="#fff" stroke="#b5452c"' if spinning else 'fill="#2f6b3a" stroke="#2f6b3a"'
    return f'<circle cx="{x}" cy="{y}" r="4" stroke-width="2" {paint}/>'


def _axes() -> Iterator[str]:
    for metres in (1, 2, 5, 10, 20, 50):
        x, y = _pixels(metres, metres)
        yield _line((x, _TOP), (x, _TOP + _SIDE), 'stroke="#e2e2e2"')
        yield _line((_LEFT, y), (_LEFT + _SIDE, y), 'stroke="#e2e2e2"')
        yield _text(x, _TOP + _SIDE + 18, metres) + _text(_LEFT - 8, y + 4, metres, "end")
    yield f'<rect x="{_LEFT}" y="{_TOP}" width="{_SIDE}" height="{_SIDE}" fill="none" stroke="#888"/>'
    yield _text(_LEFT + _SIDE / 2, _TOP + _SIDE + 42, "measured travel, m")
    yield f'<g transform="rotate(-90)">{_text(-_TOP - _SIDE / 2, 24, "travel in the model, m")}</g>'
    yield _line(_pixels(_LEAST, _LEAST), _pixels(_MOST, _MOST), 'stroke="#555" stroke-dasharray="5 4"')


def plot(model: Sequence[float]) -> str:
    title = f"{len(model)} strokes on a lawn of {THEIR_LAWN} Plummers: {rms_error(model):.1%} rms"
    parts = ['<rect width="100%" height="100%" fill="#fff"/>', _text(_LEFT + _SIDE / 2, 30, title), *_axes()]
    for distance, stroke in zip(model, MEASURED, strict=True):
        parts.append(_dot(*_pixels(stroke.travel, distance), stroke.spin > 0))
    for row, words in enumerate(("struck without spin", "launched almost rolling")):
        y = _TOP + 36 + 22 * row
        parts += [_dot(_LEFT + 20, y, row > 0), _text(_LEFT + 32, y + 5, words, "start")]
    frame = 'xmlns="http://www.w3.org/2000/svg" width="490" height="506"'
    font = 'font-family="sans-serif" font-size="14"'
    return "\n".join([f"<svg {frame} {font}>", *parts, "</svg>\n"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--plot", type=Path, metavar="FILE.svg")
    arguments = parser.parse_args()
    model = [travel(stroke.speed, stroke.spin) for stroke in MEASURED]
    print("launch m/s  spin  measured m  model m   error")
    for distance, (speed, measured, spin) in zip(model, MEASURED, strict=True):
        print(f"{speed:10.2f}{spin:6.2f}{measured:12.2f}{distance:9.2f}{distance / measured - 1:+8.1%}")
    print(f"{rms_error(model):.1%} rms")
    for mallet in (1.0, 5.0):
        over_mallet, over_striker, distances = croquet_ratios(mallet)
        print(
            f"croquet at {mallet:g} m/s: target over mallet {over_mallet:.2f},"
            f" over striker {over_striker:.2f}, distances {distances:.2f}"
        )
    if arguments.plot:
        arguments.plot.write_text(plot(model), encoding="utf-8")
    return int(rms_error(model) > MOST_ERROR)


if __name__ == "__main__":
    sys.exit(main())
