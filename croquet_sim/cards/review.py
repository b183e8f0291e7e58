"""A finished card game, position by position, and the search for its costly moves."""

import functools
from typing import NamedTuple

from cardgame import Move, Score, apply, score
from cardgame.scoring import totals
from croquet_sim.cards.advice import MoveValue, appraise, judge
from croquet_sim.cards.controller import PlayedMove
from croquet_sim.cards.saves import CardSave
from croquet_sim.common.jobs import Job
from croquet_sim.common.player_kinds import HUMAN


class Mistake(NamedTuple):
    better: Move
    played_worth: MoveValue
    better_worth: MoveValue

    @property
    def cost(self) -> int:
        return sum(self.better_worth) - sum(self.played_worth)

    @property
    def main_part(self) -> str:
        """Return the name of the part of an `MoveValue` in which the better move gains most."""
        gains = [better - played for played, better in zip(self.played_worth, self.better_worth, strict=True)]
        return MoveValue._fields[gains.index(max(gains))]


class Review:
    """Only people's moves are judged, each from the view that its player had."""

    def __init__(self, save: CardSave) -> None:
        self.save = save
        self.positions = [save.series.deal(save.deck)]  # before each move, and after the last
        self.moves: list[PlayedMove] = []
        for move in save.moves:
            before = self.positions[-1]
            after, events = apply(before, move)
            self.positions.append(after)
            self.moves.append(PlayedMove(before.view(), move, events, after.hands[before.turn]))
        self.totals = [totals(game.teams, game.options) for game in self.positions]  # if counted then
        self.mistakes: dict[int, Mistake] = {}  # by the index of the move
        self._unjudged = [
            index for index, turn in enumerate(self.moves) if save.seats[turn.before.turn].kind == HUMAN
        ]
        self._job: Job[list[Mistake | None]] | None = None

    @property
    def judging(self) -> bool:
        return bool(self._unjudged)

    def poll(self) -> None:
        """Carry the judging on in another process. It goes move by move, so that it can stop at once."""
        if not self._unjudged:
            return
        index = self._unjudged[0]
        self._job = self._job or Job(functools.partial(_judged, self.moves[index]))
        if answer := self._job.result():
            self._job, self._unjudged = None, self._unjudged[1:]
            if mistake := answer[0]:
                self.mistakes[index] = mistake

    def costliest(self) -> list[int]:
        """Return the indices of the mistakes, the costliest first."""
        return sorted(self.mistakes, key=lambda index: -self.mistakes[index].cost)

    def close(self) -> None:
        if self._job:
            self._job.cancel()


@functools.lru_cache(maxsize=32)
def final_score(save: CardSave) -> Score:
    """Return the count of a kept game."""
    return score(save.replayed())


def _judged(turn: PlayedMove) -> list[Mistake | None]:
    """Return the judgement in a list, since a job's None means that it is not ready."""
    if not (costly := judge(turn.before, turn.move)):
        return [None]
    mistake = Mistake(costly.better, appraise(turn.before, turn.move), appraise(turn.before, costly.better))
    return [mistake if mistake.cost > 0 else None]
