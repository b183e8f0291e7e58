"""Mine the puzzles in `data/puzzles/` from seeded layouts, or only --check those that are there."""

import argparse
import copy
import itertools
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from croquet_sim.common.errors import FileError
from croquet_sim.common.files import delete_file, write_atomically
from croquet_sim.common.node import Node
from croquet_sim.common.resources import data_path
from croquet_sim.common.text import Catalogue
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.croquet.files.expectation import read_expectation
from croquet_sim.croquet.files.intent import intent_data
from croquet_sim.croquet.files.position import read_position
from croquet_sim.croquet.files.scenario import FORMAT
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.puzzles.file import LEVELS, GoalPuzzle, load_puzzle, read_puzzle
from croquet_sim.learn.puzzles.goal import Goal
from croquet_sim.learn.puzzles.ideas import is_true
from croquet_sim.physics.motion import position_at
from croquet_sim.physics.plane import heading, unit
from croquet_sim.referee.position import ORDER
from tools.train.puzzle_checks import CORNERS, OVERSHOOTS, flaw, is_obvious, obvious_lines, survivals
from tools.train.puzzle_search import Line, solutions
from tools.train.puzzle_themes import THEMES, Data, Layout, Theme

_TRIES = 40  # layouts on one court, before a theme goes on to its next
_MOST_TRIES = 600  # for one puzzle
_NEAREST_AIM = 0.25  # m from a ball to the spot that its stroke is written towards
_UNLIKE = 0.25  # m by which Red's spots differ, at the least, in two puzzles of a theme with one goal
_RECENT = 4  # puzzles within which an idea had better not come again


class Find(NamedTuple):
    data: Data
    puzzle: GoalPuzzle
    difficulty: float


def _point(at: complex) -> list[float]:
    return [round(at.real, 3), round(at.imag, 3)]


def _written(stroke: Stroke) -> Data:
    """Return a stroke as aimed at a spot by the first thing that it meets, so that it bears some error."""
    intent, shot = stroke.intent, stroke.shot
    assert shot, "a line has only strokes"

    def spot_along(ball: str, way: complex) -> list[float]:
        path = shot.motion[ball]
        met = next(
            (each.t for each in shot.events if ball in (each.ball, each.other) and each.t), shot.duration
        )
        return _point(path[0].at + way * max(abs(position_at(path, met) - path[0].at), _NEAREST_AIM))

    data = {key: value for key, value in intent_data(intent).items() if key in ("call", "croquet", "roll")}
    if (target := stroke.before.due.croquet) and intent.place is not None:
        data["send"] = spot_along(target, unit(stroke.before.spot(target) - intent.place))
    if intent.croquet != "foot":
        data["toward"] = spot_along(stroke.striker, heading(intent.angle))
    return data | {"distance": round(stroke.before.turf.distance(intent.speed), 2)}


def _tempting(goal: Goal) -> Line:
    """Return the obvious line that seems to get nearest, or to be aimed at the ball that the goal names."""
    parts = goal.parts()

    def nearness(line: Line) -> tuple[int, int, bool]:
        moves = any(each.shot and each.shot.moved(parts[0].ball) for each in line)
        return sum(part.is_done(line[-1].after) for part in parts), len(line), moves

    return max(obvious_lines(goal, OVERSHOOTS[0]), key=nearness)


def _difficulty(puzzle: GoalPuzzle) -> float:
    """Return a figure that grows with the strokes and parts, and as less of a larger error is survived."""
    strokes, start = puzzle.lines["solution"], puzzle.position
    leeway = statistics.fmean(itertools.chain(*(survivals(puzzle, CORNERS, times) for times in (2, 4, 6))))
    extras = sum(bool(each.intent.croquet) for each in strokes) + len(puzzle.goal.parts())
    return (
        len(strokes)
        + 0.5 * extras
        + 2.5 * (1 - leeway)
        + 0.4 * (len(start.balls) > 2)
        + 0.4 * (not start.court.ground.is_level)
    )


def find(theme: Theme, court: str, seed: str) -> Find | None:
    """Return the puzzle in one layout of a theme, if it has one."""
    theme.lay_out(layout := Layout(court, rng := Random(seed)))
    balls = {ball: layout.balls[ball] for ball in ORDER if ball in layout.balls}
    start: Data = {"court": court, "balls": balls, "turn": layout.turn}
    try:
        position = read_position(Node.of(start, seed))
    except FileError:  # a ball is on a hoop, or off the lawn
        return None
    goal = Goal(read_expectation(Node.of(layout.goal, seed), position), position)
    stuck = {ball for ball in position.balls if position.stuck_in(ball)}
    if stuck != {part.ball for part in goal.parts() if part.kind == "free"} or is_obvious(goal):
        return None
    obvious = [_written(stroke) for stroke in _tempting(goal)]
    for line in solutions(goal, theme.strokes[1], np.random.default_rng(rng.getrandbits(63))):
        idea = next((each for each in theme.ideas if is_true(each, line)), None)
        if idea is None or len(line) < theme.strokes[0]:
            continue
        *strokes, last = map(_written, line)
        about = {"goal": layout.goal, "idea": idea, "obvious": obvious if obvious[1:] else obvious[0]}
        data = {"format": FORMAT, "name": Catalogue().words(goal), **start}
        data |= {"strokes": [*strokes, last | {"expect": copy.deepcopy(layout.goal)}], "puzzle": about}
        puzzle = read_puzzle(Node.of(data, seed))
        if isinstance(puzzle, GoalPuzzle) and not flaw(puzzle):
            return Find(data, puzzle, _difficulty(puzzle))
    return None


def _is_like(one: GoalPuzzle, other: GoalPuzzle) -> bool:
    """Return whether two puzzles differ little, or only as mirror images."""
    own, others = (
        complex(at.real, abs(at.imag)) for at in (each.position.spot("red") for each in (one, other))
    )
    is_same = (one.position.court, one.goal.expect) == (other.position.court, other.goal.expect)
    return is_same and abs(own - others) < _UNLIKE


def mine(theme: Theme, seed: int) -> Iterator[Find]:
    """Yield a theme's puzzles, on each of its courts in turn."""
    found: list[GoalPuzzle] = []
    for number in range(theme.puzzles):
        for attempt in range(_MOST_TRIES):
            court = theme.courts[(number + attempt // _TRIES) % len(theme.courts)]
            new = find(theme, court, f"{seed}/{theme.lay_out.__name__}/{number}/{attempt}")
            if new and not any(_is_like(new.puzzle, each) for each in found):
                found.append(new.puzzle)
                yield new
                break
    print(
        f"{theme.lay_out.__name__}: {len(found)} of {theme.puzzles}, {time.process_time():.0f} s",
        file=sys.stderr,
    )


def graded(finds: Sequence[Find]) -> list[Find]:
    """Return the puzzles from the easiest to the hardest, but with like ones kept apart."""
    left, order = list(finds), list[Find]()
    while left:
        recent = [each.puzzle.idea for each in reversed(order[-_RECENT:])]
        again = {idea: 1.5 / (1 + recent.index(idea)) for idea in recent}
        order.append(min(left, key=lambda each: each.difficulty + again.get(each.puzzle.idea, 0)))
        left.remove(order[-1])
    return order


def write(finds: Sequence[Find], folder: Path) -> None:
    """Replace the folder's numbered puzzles with these, a third of them at each level."""
    for old in folder.glob("[0-9][0-9][0-9].yaml"):
        delete_file(old)
    for rank, (data, _, _) in enumerate(graded(finds)):
        about = data["puzzle"] | {"level": LEVELS[rank * len(LEVELS) // len(finds)]}
        write_atomically(folder / f"{rank + 1:03}.yaml", dump_yaml(data | {"puzzle": about}))


def check(folder: Path) -> bool:
    """Print each puzzle's flaw, and what the set is made of. Return True if none has a flaw."""
    loaded = {path: load_puzzle(path) for path in sorted(folder.glob("*.yaml"))}
    flaws = {
        path: flaw(each) if isinstance(each, GoalPuzzle) else "it has no goal"
        for path, each in loaded.items()
    }
    for path in filter(flaws.get, flaws):
        print(f"{path.name}: {flaws[path]}")
    sound = [each for path, each in loaded.items() if not flaws[path]]
    print(f"{len(sound)} of {len(loaded)} are sound")
    tallies = {
        "balls": Counter(str(len(each.position.balls)) for each in sound),
        "strokes": Counter(str(len(each.lines["solution"])) for each in sound),
        "courts": Counter(each.position.court.name for each in sound),
        "ideas": Counter(str(each.idea) for each in sound),
    }
    for name, tally in tallies.items():
        print(f"{name}: " + ", ".join(f"{key} × {count}" for key, count in tally.most_common()))
    return bool(loaded) and len(sound) == len(loaded)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only check the puzzles that are there")
    parser.add_argument("--folder", type=Path, default=data_path("puzzles"))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    if not arguments.check:
        write([each for theme in THEMES for each in mine(theme, arguments.seed)], arguments.folder)
    return 0 if check(arguments.folder) else 1


if __name__ == "__main__":
    sys.exit(main())
