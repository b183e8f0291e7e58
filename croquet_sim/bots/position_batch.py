"""Many positions of one game as arrays, so that all can be valued at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.physics.batch.arrays import NOWHERE, Ints, Points
from croquet_sim.physics.court import MOUSETRAP
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import Position, Turn
from croquet_sim.referee.turns import end_turn

_WON = {None: 0, "red": 1, "black": -1}


class PositionBatch(NamedTuple):
    """The last axis of each array runs over the positions. Balls are counted from the one that is to play."""

    terms: Position  # any one of them, for the court, the options and the ends
    spots: Points  # (balls, positions); NOWHERE off the lawn
    balls: Ints  # (7, balls, positions): seat, made, turns left dead or 0, stuck, mouse, forfeits, barred
    turns: Ints  # (5, positions): strokes, may roquet, may foot, the ball for croquet or 0, won

    @classmethod
    def of(cls, positions: Sequence[Position]) -> "PositionBatch":
        spots = [[NOWHERE if ball.at is None else ball.at for ball in p.balls.values()] for p in positions]
        return cls._gathered(positions, np.arange(len(positions)), np.array(spots))

    @classmethod
    def after(cls, outcomes: Outcomes) -> "PositionBatch":
        return cls._gathered([ruling.position for ruling in outcomes.rulings], outcomes.group, outcomes.spots)

    @classmethod
    def achieved(cls, outcomes: Outcomes) -> "PositionBatch":
        """Do as `after` does, but take a stroke that uproots a hoop for a pass.

        It is given again, so it would seem as good as the best stroke, though it gets nowhere.
        """
        return cls._gathered(list(map(_achieved, outcomes.rulings)), outcomes.group, outcomes.spots)

    @classmethod
    def joined(cls, batches: Sequence["PositionBatch"]) -> "PositionBatch":
        terms, *arrays = zip(*batches, strict=True)
        return cls(terms[0], *(np.concatenate(each, axis=-1) for each in arrays))

    @classmethod
    def _gathered(cls, kinds: Sequence[Position], kind: Ints, spots: Points) -> "PositionBatch":
        balls, turns = (np.array(rows) for rows in zip(*map(_numbers, kinds), strict=True))
        balls = balls.T.take(kind, axis=-1)
        return cls(kinds[0], np.take_along_axis(spots.T, balls[0], 0), balls, turns.T.take(kind, axis=-1))

    def part(self, rows: slice) -> "PositionBatch":
        return PositionBatch(self.terms, self.spots[:, rows], self.balls[..., rows], self.turns[:, rows])

    @property
    def red_to_play(self) -> Ints:
        """Return 1 where a ball of red's team is to play, and -1 where one of black's is."""
        sides: Ints = 1 - 2 * (self.balls[0, 0] % 2)
        return sides

    @property
    def won(self) -> Ints:
        """Return 1 where red's team has won, -1 where black's has, and otherwise 0."""
        won: Ints = self.turns[-1]
        return won


def _achieved(ruling: Ruling) -> Position:
    position = ruling.position
    return end_turn(position, position.due.ball, ()).position if ruling.has(Kind.UPROOTED) else position


def _numbers(position: Position) -> tuple[list[tuple[int, ...]], tuple[int, ...]]:
    names = list(position.balls)
    turn = position.turn or Turn(names[0])
    first = names.index(turn.ball)
    order = names[first:] + names[:first]
    again = turn.last_roqueted if position.is_rover(turn.ball) else None
    balls: list[tuple[int, ...]] = []
    for name in order:
        (_, made, dead, left), hoop = position.balls[name], position.stuck_in(name)
        barred, forfeits = name in turn.barred or name == again, name in position.forfeits
        balls.append(
            (names.index(name), made, dead * left, hoop is not None, hoop == MOUSETRAP, forfeits, barred)
        )
    croquet = order.index(turn.croquet or turn.ball)
    return balls, (turn.strokes, turn.may_roquet, turn.may_foot, croquet, _WON[position.winner])
