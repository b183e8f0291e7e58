"""The tour's tasks: what earns each one's star, and which comes next.

A profile's `stars` are the keys of the tasks that it has done.
"""

from collections.abc import Set
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias, get_args

from croquet_sim.common.text import Phrase, Words
from croquet_sim.croquet.match import Match
from croquet_sim.tour.file import Garden, tour_gardens
from croquet_sim.tour.hosts import GUEST_BALL

TaskKind: TypeAlias = Literal["win", "feat", "short"]


class TourTask(NamedTuple):
    garden: Garden
    kind: TaskKind

    @property
    def key(self) -> str:
        return f"{self.garden.name}/{self.kind}"

    @property
    def text(self) -> Words:
        if self.kind == "feat":
            return self.garden.feat.text
        return Phrase(f"tour.task.{self.kind}", {"host": self.garden.host.name})

    @property
    def caption(self) -> Words:
        """Return where it is played, and against whom."""
        garden = Phrase(f"court.garden.{self.garden.name}.name")
        return Phrase("tour.caption", {"garden": garden, "host": self.garden.host.name})

    @property
    def allows_help(self) -> bool:
        """Only a first win does. It opens the next garden, so nobody is ever stuck."""
        return self.kind == "win"

    def is_at_stake(self, match: Match) -> bool:
        """Return whether this is a game in which it can be done, help aside."""
        is_here = match.tour == self.garden.name
        return is_here and (self.kind != "short" or match.guide in ("short", "none"))

    def is_forfeit(self, match: Match) -> bool:
        return not self.allows_help and bool(match.entry and match.entry.aids)

    def is_done_in(self, match: Match) -> bool:
        if not self.is_at_stake(match) or self.is_forfeit(match):
            return False
        if self.kind == "feat":
            return self.garden.feat.progress(match.game.strokes, GUEST_BALL) == self.garden.feat.times
        return match.position.winner == GUEST_BALL

    def waits_for(self, stars: Set[str]) -> "TourTask | None":
        """Return the first win that is needed before this task can be chosen, or None if it is open."""
        earlier = takewhile(lambda garden: garden != self.garden, tour_gardens().values())
        wins = [TourTask(garden, "win") for garden in (*earlier, *[self.garden] * (self.kind == "short"))]
        return next((win for win in wins if win.key not in stars), None)


def tasks_of(garden: Garden) -> list[TourTask]:
    return [TourTask(garden, kind) for kind in get_args(TaskKind)]


def all_tasks() -> list[TourTask]:
    return [task for garden in tour_gardens().values() for task in tasks_of(garden)]


def star_count(stars: Set[str]) -> tuple[int, int]:
    """Return how many stars have been earned, and how many there are."""
    tasks = all_tasks()
    return sum(task.key in stars for task in tasks), len(tasks)


def next_task(stars: Set[str], garden: Garden | None = None) -> TourTask | None:
    """Return the next task, in this garden if one is left there. Every host is beaten before the rest."""
    left = [task for task in all_tasks() if task.key not in stars]
    here = [task for task in left if task.garden == garden]
    return next(iter(here or [task for task in left if task.kind == "win"] or left), None)
