"""The seat of whichever bot is to move, in either game."""

from collections.abc import Callable
from typing import Generic, TypeVar

from croquet_sim.common.errors import InputError
from croquet_sim.common.jobs import Job
from croquet_sim.common.text import Phrase

Move = TypeVar("Move")


class BotError(InputError):
    """A bot of the user's own cannot give a move. The game is as it was."""

    @classmethod
    def of(cls, bot: str, key: str, /, **values: object) -> "BotError":
        """Return the error that names a bot, with the cause `own_bot.KEY`."""
        return cls(Phrase("own_bot.failed", {"bot": bot, "cause": Phrase(f"own_bot.{key}", values)}))


class BotSeat(Generic[Move]):
    """Thinks in another process if `background` is set, and otherwise when it is polled."""

    def __init__(self, think: Callable[[], Move], background: bool) -> None:
        self._think = think
        self._job = Job(think) if background else None

    def poll(self) -> Move | None:
        """Return the move, or None while it is being chosen."""
        return self._job.result() if self._job else self._think()

    def close(self) -> None:
        if self._job:
            self._job.cancel()
