"""The chance of winning after each stroke of a game."""

from typing import NamedTuple

from croquet_sim.bots.model import forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.croquet.match import Match
from croquet_sim.referee.position import TEAM
from croquet_sim.review.strokes import hands_of


class ChanceChange(NamedTuple):
    """The chance of red's team on either side of one stroke."""

    before: float
    after: float

    def seen_by(self, ball: str) -> "ChanceChange":
        """Return the chances of this ball's team."""
        return self if TEAM[ball] == "red" else ChanceChange(1 - self.before, 1 - self.after)

    @property
    def gain(self) -> float:
        return self.after - self.before


def win_curve(match: Match) -> list[ChanceChange]:
    """Return a shift for each of `match.strokes`. It needs no search, so it is far quicker than a review."""
    hands, shifts = hands_of(match), []
    for game in (game for game in match.games if game.strokes):
        positions = [position for stroke in game.strokes for position in (stroke.before, stroke.after)]
        chances = forecast(PositionBatch.of(positions), hands, "red").chance
        shifts += [ChanceChange(*pair) for pair in chances.reshape(-1, 2).tolist()]
    return shifts
