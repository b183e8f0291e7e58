"""Compares a player's stroke with the best alternative, on fresh trials that chose neither."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.alternatives import best_alternatives, chances_after
from croquet_sim.bots.choice import StrokeChoice, allowed_for
from croquet_sim.bots.model import win_chance
from croquet_sim.bots.race import Hands
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.hand import HandError
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.refusals import stroke_refusal

SEARCH = "expert"  # the level of bot whose search finds the rivals
SECOND_SEARCH = "club"  # a smaller one, for a stroke that a bot's manners would hide
SCREENING_SWINGS = 64  # for each rival, to pick one
FINAL_SWINGS = 256  # for that rival and for the player's stroke
SIGNIFICANCE = 2.0  # standard errors; a rival that leads by less has not shown itself better
NEGLIGIBLE_GAIN = (
    0.01  # log-odds; a gain that is not worth another stroke, a quarter of a point in an even game
)


class StrokeComparison(NamedTuple):
    """Each figure is the chance that the team to play wins, before the hand errs."""

    rival: float
    own: float
    noise: float  # the standard error of their difference

    @property
    def gain(self) -> float:
        """Return what the rival gains, or 0 if that is a trifle, or could have been made up by the swings."""
        lead = self.rival - self.own
        return lead if lead > max(SIGNIFICANCE * self.noise, _negligible_gain(self.own)) else 0.0


def _negligible_gain(chance: float) -> float:
    """Return `NEGLIGIBLE_GAIN` as a change of this chance."""
    return NEGLIGIBLE_GAIN * chance * (1 - chance)


def ranked_alternatives(position: Position, hands: Hands, hand: HandError, rng: Random) -> list[StrokeChoice]:
    """Return a few strokes for the ball to play, the best first, or a pass if it has no fair stroke."""
    rivals = best_alternatives(position, hands, rng.getrandbits(63), SEARCH)
    if not rivals:
        return [StrokeChoice(PASS, Phrase("bots.reason.pass"))]
    rivals += best_alternatives(position, hands, rng.getrandbits(63), SECOND_SEARCH, most=1, manners=False)
    intents = [rival.intent for rival in rivals]
    heat = chances_after(position, intents, hands, rng.getrandbits(63), SCREENING_SWINGS, allowed_for(hand))
    leads = heat - heat[0]  # the search's own choice also has a bot's manners, so it must be clearly beaten
    shown = leads.mean(axis=1) - leads.std(axis=1) / math.sqrt(SCREENING_SWINGS)
    shown[0] = _negligible_gain(float(heat[0].mean()))
    ranked = (rivals[row] for row in np.argsort(-shown, kind="stable").tolist())
    return [StrokeChoice(rival.intent, rival.reason) for rival in ranked]


def compare_strokes(
    position: Position, rival: Intent, own: Intent | float, hands: Hands, hand: HandError, rng: Random
) -> StrokeComparison:
    """Play both strokes with the same fresh swings. `own` is a chance if its outcome is known for sure."""
    if isinstance(own, Intent):
        rivals, owns = swung_chances(position, [rival, own], hands, hand, rng)
    else:
        (rivals,) = swung_chances(position, [rival], hands, allowed_for(hand), rng)
        owns = np.full(FINAL_SWINGS, own)
    noise = float((rivals - owns).std()) / math.sqrt(FINAL_SWINGS)
    return StrokeComparison(float(rivals.mean()), float(owns.mean()), noise)


def swung_chances(
    position: Position, intents: Sequence[Intent], hands: Hands, hand: HandError, rng: Random
) -> Floats:
    """Return the chance of the team to play after each swing of each intent, which may be of any kind."""
    chances, seed = np.empty((len(intents), FINAL_SWINGS)), rng.getrandbits(63)
    struck = []
    for row, intent in enumerate(intents):
        if intent.action != "strike" or stroke_refusal(position, intent):
            chances[row] = win_chance(play_stroke(position, intent).after, hands, TEAM[position.due.ball])
        elif intent.by or intent.seen:  # a batch has one striker, and one set of faults that were seen
            chances[row] = chances_after(position, [intent], hands, seed, FINAL_SWINGS, hand, as_ruled=True)[
                0
            ]
        else:
            struck.append(row)
    if struck:
        strikes = [intents[row] for row in struck]
        chances[struck] = chances_after(position, strikes, hands, seed, FINAL_SWINGS, hand, as_ruled=True)
    return chances
