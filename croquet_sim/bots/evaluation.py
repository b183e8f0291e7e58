"""The bots' evaluation function: the chance of winning, and small hand-set terms."""

from typing import NamedTuple

import numpy as np

from croquet_sim.bots.model import Network, forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Hands
from croquet_sim.bots.turns_table import CHANCE, STEADIEST, TurnsTable, turns_table_for
from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.physics.batch.arrays import Floats, Points
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.turns import may_play

# Manners, which the chance of winning does not teach. Each is the chance that a bot would give up for it.
HASTE = 0.012  # for each turn that its team needs
HASTE_IN_DOUBLES = 0.04  # where there are more balls to lie in wait for
PERSISTENCE = 0.005  # for each unit of log-odds, so that a game that is as good as decided is still played
EAGERNESS = 0.015  # for a point, which a person would not put off for next to nothing
FAULT = 0.015  # a fault or a ball out may cost nothing, but nobody plays for one
OWN_KILL = 0.08  # for getting its own ball or its partner killed, however lost the position was
PARTNER_KILL = 0.4  # more for killing it itself, by the house rule; it outweighs LINGERING and SURE_HAND
HELPING = 0.08  # for freeing or driving its partner, which the model undervalues and a person expects
LINGERING = 0.12  # for staying dead, which without `dead_ball_limit` a ball could do for ever
SURE_HAND = 0.15  # for giving up the turn with a hand that is steadier than the model knows of

GIVING_WAY = 0.6  # to a restless player, leaving its spot is worth this share of a point
ASIDE = 0.5  # m that it must go for that
DRAWING_NEAR = 0.4  # the same for coming up to its point: from afar no stroke may promise anything

GOT_OUT = {Kind.OUT_OF_OIL, Kind.SELF_RELEASED}
POINTS = {Kind.HOOP_CALLED, Kind.HOOP_RUN, Kind.HOOP_UNCALLED, Kind.FAR_PEG, Kind.FINISHED, Kind.DRIVEN}
FREED = {Kind.MOUSE_FREED, Kind.MOUSE_FREED_THROUGH}
PROGRESS = GOT_OUT | POINTS | FREED


class Evaluator(NamedTuple):
    team: str
    hands: Hands
    mouse_penalty: float = 0.0  # for making a mouse in its own team, beyond what that costs
    eagerness: float = EAGERNESS  # added to the worth of any stroke that gets the game on
    is_restless: bool = False  # whether it is eager even to leave its spot
    model: Network | None = None  # by default, the one that is shipped
    haste: float = HASTE
    haste_in_doubles: float = HASTE_IN_DOUBLES

    def turns_table(self, position: Position) -> TurnsTable:
        """Return the turns table of the ball that is to play."""
        ball = position.due.ball
        return turns_table_for(position.court, self.hands[ball], position.route(ball).home)

    def outcomes(self, before: Position, outcomes: Outcomes) -> Floats:
        """Return each trial's worth."""
        return self.positions(PositionBatch.achieved(outcomes)) + self.manners(before, outcomes)

    def manners(self, before: Position, outcomes: Outcomes) -> Floats:
        """Return the part of each trial's worth that the position afterwards does not show."""
        worth: Floats = np.array([self._merit(before, ruling) for ruling in outcomes.rulings])[outcomes.group]
        if self.is_restless and before.on_lawn(before.due.ball):
            worth += self.eagerness * _stirring(before, outcomes)
        if may_linger(before):
            worth -= LINGERING * self._stays_dead(before, outcomes)
        return worth

    def positions(self, batch: PositionBatch) -> Floats:
        chance, log_odds, turns = forecast(batch, self.hands, self.team, self.model)
        haste = max(self.haste, self.haste_in_doubles) if len(batch.spots) > 2 else self.haste
        return chance + PERSISTENCE * log_odds - haste * turns

    def _stays_dead(self, before: Position, outcomes: Outcomes) -> Floats:
        """Return 1 where the striker is still dead, falling to a half if it is in position for its hoop."""
        striker = before.due.ball
        dead = np.array([each.position.balls[striker].dead for each in outcomes.rulings])[outcomes.group]
        seen = np.nan_to_num(_striker_spots(before, outcomes)) * before.route(striker).forward(0)
        stays: Floats = dead * (
            1 - self.turns_table(before).read(before.balls[striker].made, CHANCE, seen) / 2
        )
        return stays

    def _merit(self, before: Position, ruling: Ruling) -> float:
        kinds = {finding.kind for finding in ruling.findings}
        trapped = any(f.kind is Kind.MOUSE and TEAM[f.ball] == self.team for f in ruling.findings)
        killed = any(f.kind is Kind.KILLED and TEAM[f.ball] == self.team for f in ruling.findings)
        rescued = any(f.kind in FREED and TEAM[f.ball] == self.team for f in ruling.findings)
        kills_partner = any(f.kind is Kind.KILLED and TEAM[f.ball] == TEAM[f.other] for f in ruling.findings)
        is_setback = trapped or (killed and not kinds & FREED)  # a dead mouse leaves no other way on
        is_sure = self.hands[before.due.ball].aim < STEADIEST.aim
        return (
            self.eagerness * (-1 if is_setback else bool(kinds & PROGRESS))
            - SURE_HAND * (is_sure and not kinds.isdisjoint((Kind.NEXT_TURN, Kind.UPROOTED)))
            + HELPING * (rescued or Kind.DRIVEN in kinds)
            - OWN_KILL * killed
            - PARTNER_KILL * kills_partner
            - self.mouse_penalty * trapped
            - FAULT * (ruling.is_fault or not kinds.isdisjoint((Kind.OUT, Kind.UPROOTED)))
            - self.haste * (Kind.MOUSE_SKIPPED in kinds)  # the turn comes straight back, but one is spent
        )


def may_linger(position: Position) -> bool:
    """Return whether the ball to play is dead, and nothing but its own choice need end that."""
    return position.balls[position.due.ball].dead and not position.options.dead_ball_limit


def _striker_spots(before: Position, outcomes: Outcomes) -> Points:
    return outcomes.spots[:, list(before.balls).index(before.due.ball)]


def _stirring(before: Position, outcomes: Outcomes) -> Floats:
    """Return the share of a point that a restless player sees in giving way or, alone, in drawing near."""
    striker, spots = before.due.ball, _striker_spots(before, outcomes)
    if sum(may_play(before, ball) for ball in before.balls) > 1:
        return np.where(np.abs(spots - before.spot(striker)) > ASIDE, GIVING_WAY, 0.0)
    point = before.route(striker).points[before.balls[striker].made]
    gained = np.array([each.has(*PROGRESS) for each in outcomes.rulings])[outcomes.group]
    near = np.nan_to_num(1 / (1 + np.abs(spots - point.at) / ASIDE))
    return DRAWING_NEAR * np.where(gained, 1.0, near)
