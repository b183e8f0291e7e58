"""The review of one stroke: what its choice cost, and what the hand then made of it."""

from random import Random
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.bots.model import win_chance
from croquet_sim.bots.race import Hands
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.hand import HANDS, HandError
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.position import TEAM
from croquet_sim.review.comparison import compare_strokes, ranked_alternatives
from croquet_sim.review.ideas import Idea

Situation: TypeAlias = Literal["open", "decided", "forced", "refused", "conceded", "told", "replayed"]

DECIDED = 0.02  # a game is as good as over if a team's chance is under this both before and after a stroke
NOTABLE = 0.02  # the least cost or luck that is remarked on: any less is within the error of the model


class StrokeCase(NamedTuple):
    """All that the review of one stroke needs."""

    stroke: Stroke
    hands: Hands  # the players' levels, on which the chance of winning depends
    hand: HandError  # the error that was to be expected of this stroke


class StrokeReview(NamedTuple):
    """Each figure is the chance that the team of `ball` wins."""

    ball: str
    best: float  # before the hand errs, for the best stroke found; never under `chosen`
    chosen: float  # likewise, for the stroke that was meant
    after: float  # from where the balls came to lie
    better: Intent  # for the ball whose turn it was; the stroke that was meant, if none beat it
    situation: Situation = "open"
    swung: bool = False  # so its luck was the player's own execution
    reason: Phrase | None = None  # for `better`, if that is another stroke
    better_played: Stroke | None = None  # that other stroke, with no error
    aimed: Stroke | None = None  # the stroke that was meant, with no error, if the hand strayed from it
    runner_up: Intent | None = None  # the best stroke found with another call
    before: float = 0.5  # as the position looked, with no search
    idea: Idea | None = None  # see `explained_review`

    @property
    def cost(self) -> float:
        return self.best - self.chosen

    @property
    def luck(self) -> float:
        return self.after - self.chosen

    @property
    def is_mistake(self) -> bool:
        """Return whether the choice cost something while the game was open.

        Chances move less, and the model errs less, in a one-sided game, so there half as much is enough.
        """
        evenness = max(4 * self.chosen * (1 - self.chosen), 0.5)
        return self.situation == "open" and self.cost >= NOTABLE * evenness


def hands_of(match: Match) -> Hands:
    return {ball: HANDS[match.player(ball).hand] for ball in match.position.balls}


def case_of(match: Match, index: int) -> StrokeCase:
    """Return the case of one of `match.strokes`."""
    stroke = match.strokes[index]
    if stroke.shot is None:  # a pass, or a stroke that was only told
        hand = HANDS[match.player(stroke.before.turn.ball if stroke.before.turn else "").hand]
    else:
        hand = match.hand_at(index) if stroke.is_uncertain else HANDS["none"]
    if stroke.shot and stroke.intent.croquet and not stroke.swing.placing:
        hand = hand._replace(placing=0.0)  # as in every trace of format 1
    return StrokeCase(stroke, hands_of(match), hand)


def review_stroke(case: StrokeCase, seed: int = 0) -> StrokeReview:
    """Return the review of a stroke, pass, touch or concession. The same case always gets the same one."""
    stroke, hands, hand = case
    position, intent = stroke.before, stroke.intent
    ball = stroke.striker or position.winner or "red"
    after = win_chance(stroke.after, hands, TEAM[ball])
    if position.turn is None:
        return StrokeReview(ball, after, after, after, PASS, "refused")
    rng = Random(f"{position.spots()}/{intent.angle}/{intent.speed}/{seed}")
    rival = (rivals := ranked_alternatives(position, hands, hand, rng))[0]
    if stroke.ruling.refused or stroke.told:  # of a told stroke, nobody knows what was aimed
        situation: Situation = "refused" if stroke.ruling.refused else "told"
        return StrokeReview(ball, after, after, after, rival.intent, situation)

    def for_other_side(figure: float) -> float:
        """Turn a chance of the striker's team into one of the team to play, or back."""
        return figure if TEAM[ball] == TEAM[position.due.ball] else 1 - figure

    own = intent if stroke.is_uncertain else for_other_side(after)
    result = compare_strokes(position, rival.intent, own, hands, hand, rng)
    chosen = for_other_side(result.own) if stroke.is_uncertain else after
    in_turn = ball == position.due.ball
    forced = in_turn and rival.intent == PASS
    best = chosen + result.gain if in_turn else max(chosen, for_other_side(result.rival))
    best = chosen if forced else min(best, 1.0)
    situation = _situation(stroke, (best, chosen, after), forced)
    review = StrokeReview(ball, best, chosen, after, intent._replace(by=None), situation, stroke.swung)
    if best > chosen or forced or not in_turn or not _can_be_played_again(stroke):
        played = play_stroke(position, rival.intent)
        review = review._replace(better=rival.intent, reason=rival.reason, better_played=played)
    others = (each.intent for each in rivals if each.intent.call != intent.call)
    aimed = play_stroke(position, intent) if stroke.has_erred else None
    return review._replace(
        aimed=aimed, runner_up=next(others, None), before=win_chance(position, hands, TEAM[ball])
    )


def _can_be_played_again(stroke: Stroke) -> bool:
    """Return whether the intent will do as advice."""
    return (
        not stroke.intent.seen and stroke.intent.action != "concede" and not stroke.ruling.has(Kind.UPROOTED)
    )


def _situation(stroke: Stroke, chances: tuple[float, ...], forced: bool) -> Situation:
    if stroke.intent.action == "concede":
        return "conceded"
    if forced:
        return "forced"
    if stroke.ruling.has(Kind.UPROOTED):
        return "replayed"
    return "decided" if max(chances) < DECIDED or min(chances) > 1 - DECIDED else "open"
