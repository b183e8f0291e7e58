"""A bot's choice of stroke, made while the window goes on drawing."""

import functools

from croquet_sim.bots import Choice, choose
from croquet_sim.game.hand import Hand
from croquet_sim.game.match import Match
from croquet_sim.ui.worker import Job


class Thinking:
    def __init__(self, match: Match, level: str, hand: Hand) -> None:
        seed = match.chance("think").getrandbits(63)
        self._job = Job(functools.partial(choose, match.position, level, hand, seed))

    def choice(self) -> Choice | None:
        return self._job.result()

    def cancel(self) -> None:
        self._job.cancel()
