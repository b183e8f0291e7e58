"""Where one tour game stands: the stars that it is played for, those that it has earned, and what follows."""

from typing import NamedTuple

from croquet_sim.croquet.match import Match
from croquet_sim.players.croquet_results import game_key
from croquet_sim.tour.file import Garden
from croquet_sim.tour.tasks import TourTask, next_task, tasks_of


class Stakes(NamedTuple):
    garden: Garden
    match: Match
    held: frozenset[str]  # the profile's stars before this game
    earned: frozenset[str] = frozenset()  # in it; no later hint or undo takes one away

    @property
    def stars(self) -> frozenset[str]:
        return self.held | self.earned

    def following(self, match: Match) -> "Stakes":
        """Return the stakes once the match has come to this, which may be a rematch."""
        is_rematch = game_key(match) != game_key(self.match)
        now = Stakes(self.garden, match, self.stars) if is_rematch else self
        done = {task.key for task in tasks_of(self.garden) if task.is_done_in(match)}
        return now._replace(match=match, earned=now.earned | done - now.held)

    @property
    def tasks(self) -> list[TourTask]:
        """Return the tasks that the game is played for, whatever has become of them."""
        tasks = tasks_of(self.garden)
        return [task for task in tasks if task.is_at_stake(self.match) and task.key not in self.held]

    @property
    def open_tasks(self) -> list[TourTask]:
        """Return those that can still be done."""
        tasks = self.tasks if self.match.position.turn else []
        return [task for task in tasks if task.key not in self.earned and not task.is_forfeit(self.match)]

    @property
    def next_task(self) -> TourTask | None:
        """Return what to offer at the end. A first win leads on, and otherwise this garden comes first."""
        is_first_win = TourTask(self.garden, "win").key in self.earned
        return next_task(self.stars, None if is_first_win else self.garden)
