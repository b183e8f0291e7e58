"""A hint, and what it gains over the player's own aim."""

from random import Random
from typing import NamedTuple

from croquet_sim.bots.race import Hands
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.hand import HandError
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal
from croquet_sim.referee.words import point_name
from croquet_sim.review.comparison import compare_strokes, ranked_alternatives, swung_chances
from croquet_sim.review.ideas import CLEAR_GAP, due_point, times
from croquet_sim.review.trials import TriedStroke


class Hint(NamedTuple):
    intent: Intent
    reason: Phrase
    chance: float  # of winning with it, before the hand errs
    own: float | None = None  # likewise with the player's own aim, if they had one that could be played
    is_needed: bool = True  # false if it has not shown itself better than that aim


def hint_for(position: Position, hands: Hands, hand: HandError, aimed: Intent | None = None) -> Hint:
    """Return the best stroke found for this hand. It is the same one whatever was `aimed`."""
    rng = Random(0)
    intent, reason = ranked_alternatives(position, hands, hand, rng)[0]
    if intent.action == "strike" and (odds := _odds(TriedStroke(position, intent, hands, hand))):
        reason = Phrase("review.hint.with_odds", {"reason": reason, "odds": odds})
    if aimed is None or stroke_refusal(position, aimed):
        return Hint(intent, reason, float(swung_chances(position, [intent], hands, hand, rng).mean()))
    result = compare_strokes(position, intent, aimed, hands, hand, rng)
    return Hint(intent, reason, result.rival, result.own, result.gain > 0)


def _odds(tried: TriedStroke) -> Phrase | None:
    """Return how often the stroke comes off or, if it is for position, how often the next point then does."""
    if tried.share_made is not None:
        return Phrase("review.hint.comes_off", {"times": times(tried.share_made)})
    if tried.next_point < CLEAR_GAP:
        return None
    point = point_name(due_point(tried.errorless.after, tried.striker))
    return Phrase("review.hint.leaves", {"point": point, "times": times(tried.next_point)})
