"""Adds to a stroke's figures the idea that explains them."""

from collections.abc import Iterator

from croquet_sim.bots.choice import allowed_for
from croquet_sim.croquet.match import Match
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal
from croquet_sim.referee.words import ball_name
from croquet_sim.review.flaws import flaw
from croquet_sim.review.ideas import Idea
from croquet_sim.review.merits import merit, worth_the_risk
from croquet_sim.review.strokes import NOTABLE, StrokeCase, StrokeReview, case_of, review_stroke
from croquet_sim.review.trials import TriedStroke


def review_match(match: Match) -> Iterator[StrokeReview]:
    """Yield the review of each of `match.strokes`, in this process."""
    return (explained_review(case_of(match, index)) for index in range(len(match.strokes)))


def explained_review(case: StrokeCase) -> StrokeReview:
    """Return the review of a stroke with its idea, if one is true. The same case always gets the same one."""
    review = review_stroke(case)
    return review._replace(idea=_idea(case, review)) if review.situation in ("open", "decided") else review


def _idea(case: StrokeCase, review: StrokeReview) -> Idea | None:
    stroke, position = case.stroke, case.stroke.before

    def tried(intent: Intent | None) -> TriedStroke | None:
        if intent is None or not _is_plain(position, intent):
            return None
        return TriedStroke(position, intent, case.hands, allowed_for(case.hand))

    if review.ball != position.due.ball:
        return Idea("out-of-turn", {"ball": ball_name(position.due.ball)})
    if not (own := tried(stroke.intent._replace(by=None))):
        return Idea("unplayed", {}) if review.is_mistake and stroke.intent.action != "strike" else None
    if review.is_mistake:
        return flaw(own, better) if (better := tried(review.better)) else None
    if (other := tried(review.runner_up)) and (risk := worth_the_risk(own, other)):
        return risk
    return merit(stroke, own) if review.luck > -NOTABLE or stroke.after.winner else None


def _is_plain(position: Position, intent: Intent) -> bool:
    """Return whether it is a strike that is allowed, and of which no fault was reported."""
    return intent.action == "strike" and not intent.seen and not stroke_refusal(position, intent)
