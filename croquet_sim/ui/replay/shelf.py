"""The traces that the list shows. Each is read only when it comes into view, a slice at a time."""

import time
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.errors import FileError
from croquet_sim.formats.saves import newest_first, saves_folder, shots_folder
from croquet_sim.formats.trace import loading_trace
from croquet_sim.game.match import Match
from croquet_sim.resources import data_path
from croquet_sim.work import Work

Section: TypeAlias = Literal["games", "shots", "examples"]
SLICE = 0.012  # s of reading in a frame


class Entry(NamedTuple):
    path: Path
    section: Section
    version: tuple[int, ...]  # changes when the file does


class Summary(NamedTuple):
    title: str
    saved: datetime | None
    strokes: int
    match: Match  # with only the last stroke of each game


def entries() -> list[Entry]:
    """The player's own, newest first, and then the examples."""
    games = saves_folder()
    own = [
        _entry(path, "games" if path.parent == games else "shots")
        for path in newest_first(games, shots_folder())
    ]
    return own + [_entry(path, "examples") for path in sorted(data_path("traces").glob("*.json"))]


def _entry(path: Path, section: Section) -> Entry:
    try:
        stat = path.stat()
    except OSError:
        return Entry(path, section, ())
    return Entry(path, section, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))


class Shelf:
    def __init__(self) -> None:
        self.known: dict[Entry, Summary | FileError] = {}
        self._reading: dict[Entry, Work[None]] = {}

    def read(self, wanted: Iterable[Entry]) -> bool:
        """True if there was anything to read."""
        unknown = [entry for entry in wanted if entry not in self.known]
        self._reading = {entry: self._reading.get(entry) or self._read(entry) for entry in unknown}
        deadline = time.perf_counter() + SLICE
        for work in self._reading.values():
            if any(time.perf_counter() > deadline for _ in work):
                break
        return bool(unknown)

    def _read(self, entry: Entry) -> Work[None]:
        try:
            trace = yield from loading_trace(entry.path)
        except FileError as error:
            self.known[entry] = error
        else:
            games = tuple(game._replace(strokes=game.strokes[-1:]) for game in trace.match.games)
            self.known[entry] = Summary(
                trace.title, trace.saved, len(trace.stated), trace.match._replace(games=games)
            )
