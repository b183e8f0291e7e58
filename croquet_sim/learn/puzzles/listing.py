"""The lists of puzzles, the puzzle of the day, the one to go on to, and a puzzle's title."""

import datetime
import functools
import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardgame.plain import fold
from croquet_sim.common.text import Phrase, Words
from croquet_sim.learn.progress import ACHIEVEMENTS
from croquet_sim.learn.puzzles.file import (
    OWN,
    GoalPuzzle,
    Puzzle,
    load_puzzle,
    own_puzzle_paths,
    shipped_paths,
    shipped_puzzle,
)
from croquet_sim.referee.words import ball_name


class PuzzleListing(NamedTuple):
    """A puzzle in a list. One of the player's own is read only when it is opened."""

    number: int
    level: str
    key: str  # under which it is recorded as solved
    load: Callable[[], Puzzle]
    day: datetime.date | None = None  # of which it is the puzzle


def _shipped_listing(paths: Sequence[Path], index: int) -> PuzzleListing:
    puzzle = shipped_puzzle(paths[index])
    return PuzzleListing(index + 1, puzzle.level, puzzle.key, lambda: puzzle)


def shipped_listings() -> list[PuzzleListing]:
    paths = shipped_paths()
    return [_shipped_listing(paths, index) for index in range(len(paths))]


def own_listings() -> list[PuzzleListing]:
    """Return the player's own puzzles, the newest first."""
    paths = own_puzzle_paths()
    return [
        PuzzleListing(len(paths) - index, OWN, fold(path.stem), functools.partial(load_puzzle, path))
        for index, path in enumerate(paths)
    ]


def daily_listing(day: datetime.date) -> PuzzleListing:
    """Return the puzzle for a date, reading only its file. None comes twice until all have come."""
    paths = shipped_paths()
    order = sorted(range(len(paths)), key=lambda index: Random(index).random())
    return _shipped_listing(paths, order[day.toordinal() % len(paths)])._replace(day=day)


def next_unsolved(after: PuzzleListing | None = None) -> PuzzleListing | None:
    """Return the first unsolved puzzle that follows this one in its list, or else any that is unsolved."""
    solved, paths = ACHIEVEMENTS.load()[0].solved, shipped_paths()
    is_own = after is not None and after.level == OWN
    start = after.number if after and not (after.day or is_own) else 0
    shipped = (_shipped_listing(paths, (start + step) % len(paths)) for step in range(len(paths)))
    own = own_listings()
    if after and is_own:
        own.sort(key=lambda each: each.number >= after.number)
    offers = itertools.chain(own, shipped) if is_own else itertools.chain(shipped, own)
    return next(
        (each for each in offers if each.key not in solved and not (after and each.key == after.key)), None
    )


def title(puzzle: Puzzle) -> Words:
    """Return what a puzzle asks, in one sentence."""
    if isinstance(puzzle, GoalPuzzle):
        return puzzle.goal if puzzle.goal.has_words else puzzle.name
    return Phrase("puzzles.own_task", {"ball": ball_name(puzzle.position.due.ball)})
