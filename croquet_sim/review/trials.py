"""Plays one stroke many times under a hand's error, so that what is said of it can be checked."""

import dataclasses
import functools
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from croquet_sim.bots.alternatives import WinChanceValuer
from croquet_sim.bots.race import Hands
from croquet_sim.bots.search import fresh_errors, try_intents
from croquet_sim.common.incremental import finish
from croquet_sim.croquet.aiming.odds import next_point_chance
from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.croquet.hand import HandError
from croquet_sim.croquet.hazards import plays_on
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.croquet.verdicts import MADE, purpose_of, verdict
from croquet_sim.physics.batch.arrays import NOWHERE, Flags, Floats
from croquet_sim.physics.ground import LEVEL
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import TEAM, Position

SWINGS = 200

Gain: TypeAlias = Literal["win", "restart", "release", "roquet", "two_points", "point", "drive"]
Harm: TypeAlias = Literal["foul", "restart", "mouse", "oil"]

_RESTARTS = Kind.STAKED, Kind.KILLED


class TrialResult(NamedTuple):
    """What one stroke did, as seen by the team that played it."""

    before: Position
    ruling: Ruling

    def balls(self, *kinds: Kind, ours: bool) -> list[str]:
        """Return the balls of this team, or of the other, on which there is such a finding."""
        team = TEAM[self.before.due.ball]
        return [f.ball for f in self.ruling.findings if f.kind in kinds and (TEAM[f.ball] == team) == ours]

    def gains(self, gain: Gain) -> bool:
        striker, after = self.before.due.ball, self.ruling.position
        points = after.balls[striker].made - self.before.balls[striker].made
        match gain:
            case "win":
                return after.winner == TEAM[striker]
            case "restart":
                return bool(self.balls(*_RESTARTS, ours=False))
            case "release":
                return bool(self.balls(Kind.MOUSE_FREED, Kind.MOUSE_FREED_THROUGH, ours=True))
            case "roquet":
                return self.ruling.has(Kind.ROQUET)
            case "drive":
                return self.ruling.has(Kind.DRIVEN)
        return points >= (2 if gain == "two_points" else 1) and not after.stuck_in(striker)

    def suffers(self, harm: Harm) -> bool:
        if harm == "foul":
            return self.ruling.is_foul
        kinds = {"restart": _RESTARTS, "mouse": (Kind.MOUSE,), "oil": (Kind.IN_OIL,)}[harm]
        return bool(self.balls(*kinds, ours=True))


class TriedStroke:
    """A strike that is allowed, by the ball to play. All strokes meet the same swings, so they compare."""

    def __init__(self, position: Position, intent: Intent, hands: Hands, hand: HandError) -> None:
        self.position, self.intent, self.hands, self.hand = position, intent, hands, hand
        self.striker = position.due.ball

    @functools.cached_property
    def errorless(self) -> Stroke:
        return play_stroke(self.position, self.intent)

    @functools.cached_property
    def _outcomes(self) -> Outcomes:
        ((_, outcomes),) = try_intents(
            self.position, [self.intent], self.hand, fresh_errors(SWINGS, Random(0))
        )
        return outcomes

    def _each(self, test: Callable[[Ruling], bool]) -> Flags:
        return np.array([test(ruling) for ruling in self._outcomes.rulings])[self._outcomes.group]

    def share_gaining(self, gain: Gain) -> float:
        return float(self._each(lambda ruling: TrialResult(self.position, ruling).gains(gain)).mean())

    def share_suffering(self, harm: Harm) -> float:
        return float(self._each(lambda ruling: TrialResult(self.position, ruling).suffers(harm)).mean())

    @property
    def share_playing_on(self) -> float:
        return float(self._each(plays_on).mean())

    @functools.cached_property
    def made(self) -> Flags | None:
        """Return whether each swing did what the stroke is for, or None if it is only for position."""
        purpose = purpose_of(self.position, self.intent, self.errorless.ruling)
        if not (any(purpose) or (self.intent.call and self.position.options.calls)):
            return None
        return self._each(lambda ruling: verdict(self.position, self.intent, ruling, purpose) == MADE)

    @property
    def share_made(self) -> float | None:
        return None if self.made is None else float(self.made.mean())

    @functools.cached_property
    def chances(self) -> Floats:
        """Return the team's chance of winning after each swing."""
        return WinChanceValuer(self.hands).outcomes(self.position, self._outcomes)

    def samples(self, count: int) -> list[Position]:
        """Return a few of the positions that the swings leave, evenly spread from the worst to the best."""
        ranked = np.argsort(self.chances, kind="stable")[SWINGS // count // 2 :: SWINGS // count]
        return [self._outcomes.ruling(swing).position for swing in ranked.tolist()]

    @functools.cached_property
    def next_point(self) -> float:
        """Return the chance of the striker's next point, in one try, from where the swings leave it."""
        return self.next_point_in(self.errorless.after)

    def next_point_in(self, after: Position) -> float:
        """Return that chance if the other balls, and the rules, are those of this position."""
        if after.winner or after.status(self.striker) != "lawn":
            return 0.0
        made = after.balls[self.striker].made

        def is_usable(ruling: Ruling) -> bool:
            left = ruling.position
            return left.status(self.striker) == "lawn" and left.balls[self.striker].made == made

        spots = self._outcomes.spots[:, list(after.balls).index(self.striker)]
        stops, rng = np.where(self._each(is_usable), spots, NOWHERE), np.random.default_rng(0)
        return finish(next_point_chance(after, self.striker, stops, self.hand, rng))

    def on_level_ground(self) -> "TriedStroke":
        court = dataclasses.replace(self.position.court, ground=LEVEL)
        return TriedStroke(self.position._replace(court=court), self.intent, self.hands, self.hand)
