"""A profile's lessons and stars in `progress.yaml`; its bests and puzzles in `achievements.yaml`."""

import datetime
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from cardgame.plain import fold
from croquet_sim.common.node import Node, non_null, one_or_more
from croquet_sim.common.write_queue import WRITES
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.players.profiles import ProfileFile

PROGRESS_FORMAT = 2
ACHIEVEMENTS_FORMAT = 1
_DAY = datetime.timedelta(days=1)


class Progress(NamedTuple):
    """Unknown names are kept, since another release may have them."""

    finished: frozenset[str] = frozenset()  # lessons
    taught: frozenset[str] = frozenset()  # rules, in play
    stars: frozenset[str] = frozenset()  # as `GARDEN/TASK`

    def merged(self, other: "Progress") -> "Progress":
        return Progress(*(own | more for own, more in zip(self, other, strict=True)))


def read_progress(root: Node) -> Progress:
    root.check_version(PROGRESS_FORMAT)
    top = non_null(root.fields((), ("format", *Progress._fields)))
    names = {key: one_or_more(top[key]) for key in Progress._fields if key in top}
    return Progress(**{key: frozenset(fold(name.text()) for name in each) for key, each in names.items()})


def progress_text(progress: Progress) -> str:
    return dump_yaml(
        {"format": PROGRESS_FORMAT} | {key: sorted(each) for key, each in progress._asdict().items()}
    )


class Achievements(NamedTuple):
    """Scores are under `DRILL/HAND`, and drills and puzzles go by their keys."""

    most_made: Mapping[str, int] = MappingProxyType({})
    fewest_strokes: Mapping[str, int] = MappingProxyType({})
    solved: frozenset[str] = frozenset()
    days: frozenset[datetime.date] = frozenset()  # on which the puzzle of the day was solved

    def merged(self, other: "Achievements") -> "Achievements":
        """Return the better score of each drill, and all that either has solved."""
        most, fewest = dict(self.most_made), dict(self.fewest_strokes)
        most |= {key: max(n, most.get(key, n)) for key, n in other.most_made.items()}
        fewest |= {key: min(n, fewest.get(key, n)) for key, n in other.fewest_strokes.items()}
        return Achievements(most, fewest, self.solved | other.solved, self.days | other.days)

    def streak(self, today: datetime.date) -> int:
        """Return for how many days running the puzzle of the day was solved, up to today or yesterday."""
        day, count = today if today in self.days else today - _DAY, 0
        while day in self.days:
            day, count = day - _DAY, count + 1
        return count


def read_achievements(root: Node) -> Achievements:
    root.check_version(ACHIEVEMENTS_FORMAT)
    top = non_null(root.fields((), ("format", "most_made", "fewest_strokes", "solved", "days")))

    def scores(key: str) -> dict[str, int]:
        entries = top[key].entries() if key in top else {}
        return {fold(name): node.integer(0) for name, node in entries.items()}

    def listed(key: str) -> list[Node]:
        return one_or_more(top[key]) if key in top else []

    solved = frozenset(fold(node.text()) for node in listed("solved"))
    days = frozenset(map(_read_day, listed("days")))
    return Achievements(scores("most_made"), scores("fewest_strokes"), solved, days)


def _read_day(node: Node) -> datetime.date:
    try:
        return datetime.date.fromisoformat(node.text().strip())
    except ValueError:
        node.expected("2030-12-31")


def achievements_text(achievements: Achievements) -> str:
    data = {
        "format": ACHIEVEMENTS_FORMAT,
        "most_made": dict(sorted(achievements.most_made.items())),
        "fewest_strokes": dict(sorted(achievements.fewest_strokes.items())),
        "solved": sorted(achievements.solved),
        "days": sorted(achievements.days),
    }
    return dump_yaml(data)


PROGRESS = ProfileFile("progress.yaml", read_progress, progress_text, Progress())
ACHIEVEMENTS = ProfileFile("achievements.yaml", read_achievements, achievements_text, Achievements())


def load_progress() -> Progress:
    """Return the current profile's progress. The player is told if the file is of no use."""
    progress, damage = PROGRESS.load()
    if damage:
        WRITES.report(damage)
    return progress


def record_progress(**more: Iterable[str]) -> None:
    """Add names, by the fields of `Progress`, to those that any window has recorded."""
    PROGRESS.update(Progress(**{key: frozenset(names) for key, names in more.items()}).merged)


def record_achievements(more: Achievements) -> None:
    ACHIEVEMENTS.update(more.merged)
