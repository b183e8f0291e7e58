"""Time `Game.trials` on one core: tries that are read, played, judged and valued in a second.

python -m tools.bench.trials_speed [--strokes N] [--tries N] [--court COURT]

Each position gets a fan of strokes, half of them with a call, and is given its best processor time of three.
"""

import argparse
import time
from collections.abc import Mapping
from typing import Any

import numpy as np

from croquet_sim import Game
from croquet_sim.cli.arguments import whole_number

_PAIR = {"red": {"at": [1.7, 0.1], "next": 6}, "black": {"at": [3.0, 0.6], "next": 7}}
_FOUR = _PAIR | {"yellow": {"at": [2.9, -0.4], "next": 9}, "blue": {"at": [0.6, 0.5], "next": 5}}
# A position, the middle of the fan in degrees, and what its strokes have beside an aim.
CASES: dict[str, tuple[Mapping[str, Any], float, Mapping[str, Any]]] = {
    "opening": ({"balls": {"red": {}, "black": {}}}, 0, {}),
    "singles": ({"balls": _PAIR}, 0, {}),
    "doubles": ({"balls": _FOUR}, 0, {}),
    "mousetrap": ({"balls": _PAIR | {"red": {"at": [-0.5, -0.45], "next": 4}}}, 45, {}),
    "croquet": (
        {"balls": _PAIR, "turn": {"ball": "red", "strokes": 2, "croquet": "black"}},
        180,
        {"croquet": "free"},
    ),
}


def rate(game: Game, middle: float, more: Mapping[str, Any], count: int, tries: int) -> float:
    rng = np.random.default_rng(0)
    fan = zip(rng.uniform(-30, 30, count).tolist(), rng.uniform(0.3, 5, count).tolist(), strict=True)
    strokes = [
        {"call": game.calls()[: index % 2], "angle": middle + angle, "distance": distance, **more}
        for index, (angle, distance) in enumerate(fan)
    ]
    seconds = []
    for _ in range(3):
        started = time.process_time()
        trials = game.trials(strokes, tries)
        seconds.append(time.process_time() - started)
    return int((~trials.refused).sum()) * tries / min(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--strokes", type=whole_number(1, 10_000), default=200)
    parser.add_argument("--tries", type=whole_number(1, 1000), default=100)
    parser.add_argument("--court", default="garden")
    arguments = parser.parse_args()
    for name, (position, middle, more) in CASES.items():
        game = Game({**position, "court": arguments.court}, hand="club")
        print(f"{name:<10} {rate(game, middle, more, arguments.strokes, arguments.tries):>9,.0f} a second")


if __name__ == "__main__":
    main()
