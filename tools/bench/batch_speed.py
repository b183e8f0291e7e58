"""Time the numpy integrator on one core, alone and with the referee.

python -m tools.bench.batch_speed [--sizes N ...] [--kinds KIND ...] [--pooltool] [--rival FILE.py]
python -m tools.bench.batch_speed --against CHECKOUT [--sizes N ...] [--kinds KIND ...]
python -m tools.bench.batch_speed --memory N
python -m tools.bench.batch_speed --slopes [--sizes N ...] [--kinds KIND ...]

Four balls lie on the lawn. Aimed strokes have 1.5° of error and speeds of 1.5 to 6 m/s. The time covers
checking the input and finding all events, but not putting them in order. pooltool plays the first 100 of the
same strokes, with its compiler warm and its set-up not timed.

`--against` times strokes played and judged, here and by the code in another checkout of this project.

A rival is a module with `simulate_batch(start, launch)`, for the standard court: `start` holds the four
balls' spots and `launch` their (N, 4) velocities, as complex numbers. Engines take turns, and each is
given its best processor time.
"""

import argparse
import importlib
import itertools
import sys
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from croquet_sim import simulate_batch
from croquet_sim.cli.arguments import whole_number
from croquet_sim.croquet.aiming.odds import forecast
from croquet_sim.croquet.bulk.rulings import Outcomes, Trials, try_swings
from croquet_sim.croquet.bulk.swing_batch import Swings
from croquet_sim.croquet.files.court import shipped_court, standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.physics.batch.arrays import Points
from croquet_sim.physics.plane import bearing, xy
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import ORDER
from tools.bench.pooltool_lawn import PoolLawn
from tools.bench.stroke_kinds import KINDS, StrokeKind

Job = Callable[[], object]
Rival = Callable[[Points, Points], object]
POOLTOOL_STROKES = 100  # it plays one at a time, so its rate does not depend on the size of the batch
AIMING_TRIALS, AIMING_SPEED = 1000, 3.0  # the speed in m/s
COMPARED_ROUNDS = 9


class Code(NamedTuple):
    """The parts of a checkout that are timed."""

    kinds: Mapping[str, StrokeKind]
    try_swings: Callable[[Swings], list[Trials]]


OUR_CODE = Code(KINDS, try_swings)
# Windows counts processor time in steps of 16 ms, which is longer than a small batch takes.
clock = time.perf_counter if sys.platform == "win32" else time.process_time


def best_times(jobs: Sequence[Job], rounds: int) -> list[float]:
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = clock()
            job()
            best[index] = min(best[index], clock() - start)
    return best


def our_job(kind: StrokeKind, count: int, **terms: Any) -> Job:
    balls = dict(zip(ORDER, map(xy, kind.spots), strict=True))
    return partial(simulate_batch, balls, "red", kind.velocities(count).view(float).reshape(-1, 2), **terms)


def rival_job(rival: Rival, kind: StrokeKind, count: int) -> Job:
    launch = np.zeros((count, len(kind.spots)), complex)
    launch[:, 0] = kind.velocities(count)
    return partial(rival, np.array(kind.spots), launch)


def pooltool_rate(lawn: PoolLawn, kind: StrokeKind) -> float:
    """Return pooltool's strokes a second. Set-up is not timed, and the first round warms its compiler."""
    times = []
    for _ in range(4):
        systems = [lawn.set_up(kind.spots, velocity) for velocity in kind.velocities(POOLTOOL_STROKES)]
        start = clock()
        for system in systems:
            lawn.play(system)
        times.append(clock() - start)
    return POOLTOOL_STROKES / min(times)


def print_rates(name: str, sizes: Sequence[int], rival: Rival | None, lawn: PoolLawn | None) -> None:
    kind = KINDS[name]
    peer = pooltool_rate(lawn, kind) if lawn else None
    for count in sizes:
        jobs = [our_job(kind, count), *([rival_job(rival, kind, count)] if rival else [])]
        ours, *theirs = best_times(jobs, rounds=min(max(100_000 // count, 3), 25))
        line = f"{name:9}{count:>9,}{ours * 1e3:10.1f} ms{count / ours:12,.0f} /s"
        line += f"{theirs[0] / ours:7.2f} × rival" if theirs else ""
        print(line + (f"{count / ours / peer:8,.0f} × pooltool ({peer:.0f} /s)" if peer else ""), flush=True)


def judging_job(code: Code, name: str, count: int) -> Callable[[], Outcomes]:
    """Return the job of playing and judging swings that were all meant for one aim."""
    kind = code.kinds[name]
    swings = kind.swings(count)
    swings = swings._replace(aims=np.full(count, swings.angles.mean()))
    return lambda: code.try_swings(swings)[0].judge(kind.call)


def print_gain(other: Code, name: str, count: int) -> None:
    jobs = [judging_job(code, name, count) for code in (OUR_CODE, other)]
    ours, theirs = best_times(jobs, rounds=COMPARED_ROUNDS)
    line = f"{name:9}{count:>9,}{ours * 1e3:10.1f} ms{count / ours:12,.0f} /s"
    print(f"{line}{theirs / ours:7.2f} × the other ({theirs * 1e3:.1f} ms)", flush=True)


def print_judging_speed(name: str) -> None:
    kind, job = KINDS[name], judging_job(OUR_CODE, name, AIMING_TRIALS)
    (seconds,) = best_times([job], rounds=15)
    rulings = len(job().rulings)
    aim = 0.0 if kind.target is None else bearing(kind.target - kind.spots[0])
    position, intent = kind.swings(1).position, Intent(aim, AIMING_SPEED, kind.call)
    slices: list[list[float]] = []
    for _ in range(5):
        work = forecast(position, intent, HANDS["club"], AIMING_TRIALS)
        slices.append(np.diff([clock(), *(clock() for _ in work)]).tolist())
    print(
        f"{name:9}{seconds * 1e3:7.1f} ms with {rulings:3} rulings;"
        f" odds {min(map(sum, slices)) * 1e3:6.1f} ms,"
        f" longest slice {np.median([max(each) for each in slices]) * 1e3:.1f} ms",
        flush=True,
    )


def print_slope_cost(name: str, count: int) -> None:
    """Print how much longer the same strokes take on each sloping court than on a level one as fast."""
    line = f"{name:9}{count:>9,}"
    for court in ("hillside", "orchard"):
        speed = shipped_court(court).plummers
        jobs = [our_job(KINDS[name], count, court=each, lawn_speed=speed) for each in (court, "garden")]
        sloping, level = best_times(jobs, rounds=COMPARED_ROUNDS)
        line += f"  {court} {sloping * 1e3:7.1f} ms, {sloping / level:3.1f} × level"
    print(line, flush=True)


def print_memory(name: str, count: int) -> None:
    job = our_job(KINDS[name], count)
    tracemalloc.start()
    batch = job()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"{name:9}{batch!r}: result {kept / 1e6:.0f} MB, and at most {(peak - kept) / 1e6:.0f} MB more")


def load_rival(path: Path) -> Rival:
    sys.path.insert(0, str(path.parent))
    rival: Rival = importlib.import_module(path.stem).simulate_batch
    return rival


def load_checkout(folder: Path) -> Code:
    """Import another checkout's code beside ours. Each keeps the modules that it was imported with."""

    def unload() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in ("croquet_sim", "tools")]
        return {name: sys.modules.pop(name) for name in names}

    ours = unload()
    sys.path.insert(0, str(folder))
    try:
        kinds = importlib.import_module("tools.bench.stroke_kinds")
        kinds.standard_court()  # read while the package's data is that of the checkout
        return Code(kinds.KINDS, importlib.import_module("croquet_sim.croquet.bulk.rulings").try_swings)
    finally:
        sys.path.pop(0)
        unload()
        sys.modules.update(ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    size = whole_number(1, 10**7)
    parser.add_argument("--sizes", nargs="+", type=size)
    parser.add_argument("--kinds", nargs="+", choices=list(KINDS), default=list(KINDS))
    parser.add_argument(
        "--pooltool", action="store_true", help="compare with pooltool, which must be installed"
    )
    parser.add_argument("--rival", type=Path, metavar="FILE.py", help="compare with another batch engine")
    parser.add_argument("--memory", type=size, metavar="N", help="measure the memory of N strokes instead")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with another version")
    parser.add_argument("--slopes", action="store_true", help="compare sloping courts with a level one")
    arguments = parser.parse_args()
    if arguments.slopes:
        for name, count in itertools.product(arguments.kinds, arguments.sizes or [10_000]):
            print_slope_cost(name, count)
        return
    if arguments.against:
        if not (arguments.against / "tools/bench/stroke_kinds.py").is_file():
            parser.error(f"{arguments.against} is not a checkout with tools/bench/stroke_kinds.py")
        other = load_checkout(arguments.against)
        for name, count in itertools.product(arguments.kinds, arguments.sizes or [1000, 10_000]):
            print_gain(other, name, count)
        return
    if arguments.memory:
        for name in arguments.kinds:
            print_memory(name, arguments.memory)
        return
    # This comes first, while the garbage collector has none of a peer's objects to look through.
    print(f"Simulating and judging {AIMING_TRIALS:,} strokes")
    for name in arguments.kinds:
        print_judging_speed(name)
    try:
        rival = load_rival(arguments.rival) if arguments.rival else None
        lawn = PoolLawn(standard_court()) if arguments.pooltool else None
    except ImportError as error:
        parser.error(str(error))
    print("Simulating")
    for name in arguments.kinds:
        print_rates(name, arguments.sizes or [100, 1000, 10_000, 100_000], rival, lawn)


if __name__ == "__main__":
    main()
