"""The worth to a team of what the referee ruled."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from croquet_sim.bots.chart import Chart
from croquet_sim.bots.race import HASTE, LEAD, Race
from croquet_sim.bots.threats import croquet_in_hand, prospects
from croquet_sim.game.trials import Outcomes
from croquet_sim.physics.batch.arrays import Floats, Points
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import Position

Sight: TypeAlias = Literal["race", "croquet", "threats"]  # each sees what those before it see

WON, LOST = LEAD + 1.0, -4 * LEAD
BAD_FORM = 0.15  # a fault may cost nothing in the race, but nobody plays for one
REPLAYED = 1.0  # an uprooted hoop gives the stroke again: played for, it would never end
IDLE = HASTE  # a mouse hands the turn straight back, but it is still a turn spent
PROGRESS = {
    *(Kind.HOOP_CALLED, Kind.HOOP_RUN, Kind.HOOP_UNCALLED, Kind.FAR_PEG, Kind.FINISHED),
    *(Kind.DRIVEN, Kind.MOUSE_FREED, Kind.MOUSE_FREED_THROUGH),
}


class Judge(NamedTuple):
    team: str
    chart: Chart
    sight: Sight
    eagerness: float = 0.0  # added to the worth of any stroke that gets the game on

    def outcomes(self, outcomes: Outcomes) -> Floats:
        """The worth of each trial. Those that differ only in where the balls lie are valued together."""
        positions: dict[Hashable, tuple[int, Position]] = {}
        numbers = [
            positions.setdefault(_situation(ruling.position), (len(positions), ruling.position))[0]
            for ruling in outcomes.rulings
        ]
        situation = np.array(numbers)[outcomes.group]
        worth: Floats = np.array([self._merit(ruling) for ruling in outcomes.rulings])[outcomes.group]
        for number, position in positions.values():
            rows = np.flatnonzero(situation == number)
            worth[rows] += self._worth(
                position, dict(zip(position.balls, outcomes.spots[rows].T, strict=True))
            )
        return worth

    def position(self, position: Position) -> float:
        spots = {name: np.array([ball.at or 0j]) for name, ball in position.balls.items()}
        return float(np.mean(self._worth(position, spots)))

    def _merit(self, ruling: Ruling) -> float:
        """What the position afterwards does not show."""
        kinds = {finding.kind for finding in ruling.findings}
        merit = self.eagerness * bool(kinds & PROGRESS) - BAD_FORM * ruling.is_fault
        return merit - REPLAYED * (Kind.UPROOTED in kinds) - IDLE * (Kind.MOUSE_SKIPPED in kinds)

    def _worth(self, position: Position, spots: Mapping[str, Points]) -> Floats | float:
        if position.winner:
            return WON if position.winner == self.team else LOST
        race = Race(position, spots, self.chart)
        worth = race.worth(self.team)
        if self.sight == "race":
            return worth
        return worth + (prospects if self.sight == "threats" else croquet_in_hand)(race, self.team, worth)


def _situation(position: Position) -> Hashable:
    balls = tuple((ball.made, ball.dead, position.status(name)) for name, ball in position.balls.items())
    return position.turn, position.winner, balls
