"""The self-play that the model learns from: positions, with what the stroke chosen in each might lead to.

Several games on the same terms are played in step, so that their trials share batches. Most of the model's
error is in a few crowded positions, so half of the games only revisit those that surprised it.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.model import Network, forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.quick_search import SWINGS, best_outcomes
from croquet_sim.bots.race import Hands
from croquet_sim.physics.batch.arrays import Floats, Ints
from croquet_sim.referee.position import Position
from tools.train.train_starts import crowded, jittered, random_start, random_terms

GAMES, REVISITS, STEPS = 6, 6, 36  # games and revisits that are played in step, and the strokes in each
REVISIT_STROKES = 3
GREATEST_SURPRISE = 0.2  # a greater one is revisited no more often
CROWDING = 0.06  # of the games' strokes are followed by a position that is made crowded


class Stretch(NamedTuple):
    hands: Hands
    positions: PositionBatch  # before each stroke
    outcomes: PositionBatch  # of `SWINGS` swings of each stroke that was chosen
    following: Ints  # the position that came of each stroke, or -1

    def chances(self, model: Network) -> tuple[Floats, Floats]:
        """Return red's chance before each stroke, and its mean chance after."""
        before, after = (
            forecast(b, self.hands, "red", model).chance for b in (self.positions, self.outcomes)
        )
        return before, after.reshape(-1, SWINGS).mean(axis=1)

    def targets(self, model: Network, trace: float) -> Floats:
        """Return what each position turned out to be worth to the team to play."""
        worths = td_targets(*self.chances(model), self.following, trace)
        return np.where(self.positions.red_to_play > 0, worths, 1 - worths)


def td_targets(before: Floats, after: Floats, following: Ints, trace: float) -> Floats:
    """Return each mean chance after a stroke, plus a share of the surprises that followed it.

    The swing that happened to be played does not count, so a game's luck adds no noise.
    """
    surprises = (after - before).tolist()
    for index, later in reversed(list(enumerate(following.tolist()))):
        surprises[index] += trace * surprises[later] * (later >= 0)
    targets: Floats = np.clip(before + surprises, 0, 1)
    return targets


class _Due(NamedTuple):
    """A position in which a stroke is to be played."""

    position: Position
    strokes_left: int  # before it is given up
    after: int = -1  # the stroke that led to it


def play_stretch(model: Network, has_manners: bool, seed: str) -> Stretch:
    rng = Random(seed)
    opening, hands = random_terms(rng)
    games: list[_Due] = []
    revisits: list[_Due] = []
    positions: list[Position] = []
    outcomes: list[PositionBatch] = []
    following: list[int] = []
    surprises: list[float] = []
    for _ in range(STEPS):
        games += [_Due(random_start(opening, rng), STEPS) for _ in range(GAMES - len(games))]
        while surprises and len(revisits) < REVISITS:
            (index,) = rng.choices(range(len(surprises)), surprises)
            surprises[index] /= 2
            revisits.append(_Due(jittered(positions[index], rng), REVISIT_STROKES))
        playing = [(due, kind) for kind in (games, revisits) for due in kind]
        at = [due.position for due, _ in playing]
        played = best_outcomes(at, hands, model, rng, has_manners)
        games.clear()
        revisits.clear()
        first = len(positions)
        for index, tried in played.items():
            due, kind = playing[index]
            if due.after >= 0:
                following[due.after] = len(positions)
            after = tried.ruling(rng.randrange(SWINGS)).position
            if after.turn and kind is games and rng.random() < CROWDING:
                kind.append(_Due(crowded(after, rng), due.strokes_left))
            elif after.turn and due.strokes_left > 1:
                kind.append(_Due(after, due.strokes_left - 1, len(positions)))
            positions.append(due.position)
            outcomes.append(PositionBatch.after(tried))
            following.append(-1)
        batches = PositionBatch.of(positions[first:]), PositionBatch.joined(outcomes[first:])
        guessed, found = (forecast(batch, hands, "red", model).chance for batch in batches)
        gaps = np.abs(found.reshape(-1, SWINGS).mean(axis=1) - guessed)
        surprises += (gaps.clip(1e-3, GREATEST_SURPRISE) ** 2).tolist()
    return Stretch(hands, PositionBatch.of(positions), PositionBatch.joined(outcomes), np.array(following))
