"""The story of a match: a sentence on what decided it, its turning point, and a few moments."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from croquet_sim.common.text import Phrase
from croquet_sim.croquet.match import Match
from croquet_sim.referee.position import OTHER_TEAM, TEAM
from croquet_sim.review.strokes import NOTABLE, StrokeReview
from croquet_sim.review.words import FLUKE, MISTAKE, idea_name

Reviews: TypeAlias = Sequence[StrokeReview | None]  # in the order of play, with None for any still to come

MOMENTS = 4
TURNING = 0.08  # the least that a turning point moves the chance of winning
BEST_STROKE = "best-stroke"
_UNEXPLAINED, _REPEATED = 0.5, 0.6  # the weight of a mistake with no idea, or with one that is told already
_FAVOURITE = 0.7  # a chance at the start
_DECISIVE = 0.15  # the least that choices or luck must come to, to have decided a game


class Moment(NamedTuple):
    stroke: int  # an index in `match.strokes`
    idea: str


def turning_point(match: Match, reviews: Reviews, game: int | None = None) -> int | None:
    """Return the index of the stroke that moved the chance most, from its `best` to its `after`.

    One that moved it towards the winner comes before any other, and a concession does not count. By default
    it is that of the last game which has one.
    """
    if game is None:
        found = (turning_point(match, reviews, each) for each in reversed(range(len(match.games))))
        return next((index for index in found if index is not None), None)
    first = sum(len(each.strokes) for each in match.games[:game])
    played = _weighed(reviews, range(first, first + len(match.games[game].strokes)))
    winner = match.games[game].position.winner or _leader(played)

    def rank(index: int) -> tuple[bool, float]:
        shift = played[index].after - played[index].best
        return (shift > 0) == (TEAM[played[index].ball] == winner), abs(shift)

    return max((index for index in played if rank(index)[1] >= TURNING), key=rank, default=None)


def moments(match: Match, reviews: Reviews) -> list[Moment]:
    """Return the people's best stroke, the turning point and what cost them most, in the order of play."""
    balls = match.people or list(match.position.balls)
    weighed = _weighed(reviews, range(len(reviews)))
    own = {index: each for index, each in weighed.items() if each.ball in balls}
    chosen: dict[int, str] = {}
    if (best := _best_stroke(own)) is not None:
        chosen[best] = BEST_STROKE
    if (turning := turning_point(match, reviews)) is not None:
        each = weighed[turning]
        is_by_luck = each.is_mistake and abs(each.luck) > each.cost
        chosen.setdefault(turning, "turning-point" if is_by_luck else idea_name(each))

    def weight(index: int) -> float:
        return _weight(own[index]) * (_REPEATED if idea_name(own[index]) in chosen.values() else 1)

    while len(chosen) < MOMENTS and (left := [i for i in own if i not in chosen and _weight(own[i])]):
        worst = max(left, key=weight)
        chosen[worst] = idea_name(own[worst])
    return [Moment(*each) for each in sorted(chosen.items())]


def summary(match: Match, reviews: Reviews) -> Phrase:
    """Return which did more for the winner, or for whoever leads: the loser's choices, or luck."""
    weighed = _weighed(reviews, range(len(reviews)))
    if any(each.situation == "told" for each in weighed.values()):
        return Phrase("review.summary.told")
    winner = match.winner or _leader(weighed)
    errors = [each.cost for each in weighed.values() if each.is_mistake and TEAM[each.ball] != winner]
    luck = sum(each.luck * (1 if TEAM[each.ball] == winner else -1) for each in weighed.values())
    if max(sum(errors), luck) < _DECISIVE:
        first = next(iter(weighed.values()), None)
        lead = first and (first.before if TEAM[first.ball] == winner else 1 - first.before)
        if match.winner and lead and lead > _FAVOURITE and _hands_differ(match):
            return Phrase("review.summary.hands")
        return Phrase("review.summary.steady" if match.winner else "review.summary.open")
    view = {winner: "ahead", OTHER_TEAM[winner]: "behind"}.get(match.home_team or "", "neutral")
    cause = "choices" if sum(errors) >= luck else "swings" if _is_swung(weighed) else "luck"
    return Phrase(f"review.summary.{cause}.{view}", {"n": len(errors)})


def _weighed(reviews: Reviews, indices: range) -> dict[int, StrokeReview]:
    return {index: each for index in indices if (each := reviews[index]) and each.situation != "conceded"}


def _leader(played: dict[int, StrokeReview]) -> str:
    last = next(reversed(played.values()), None)
    return "red" if last is None else TEAM[last.ball] if last.after > 0.5 else OTHER_TEAM[TEAM[last.ball]]


def _hands_differ(match: Match) -> bool:
    """Return whether a lead at the start can only be that of the better hand."""
    start = match.games[0].start
    return not start.spots() and len({match.player(ball).hand for ball in start.balls}) > 1


def _is_swung(played: dict[int, StrokeReview]) -> bool:
    return any(each.swung for each in played.values())


def _best_stroke(own: dict[int, StrokeReview]) -> int | None:
    """Return the sound choice that gained most. A fluke counts for less than a stroke that was meant so."""

    def gain(index: int) -> tuple[bool, float]:
        each = own[index]
        return each.idea is not None, each.chosen - each.before + each.luck * (1 if each.swung else 0.5)

    sound = (
        index
        for index, each in own.items()
        if each.situation in ("open", "decided") and not each.is_mistake and each.luck > -NOTABLE
        if each.better.action == "strike"
    )
    return max(sound, key=gain, default=None)


def _weight(review: StrokeReview) -> float:
    """Return how much there is to learn from a stroke, or 0 if it is not worth a moment."""
    if review.is_mistake and (review.idea or review.cost >= MISTAKE):
        return review.cost * (1 if review.idea else _UNEXPLAINED)
    if review.situation == "open" and not review.is_mistake and review.luck <= -FLUKE:
        return -review.luck * (1 if review.swung else _UNEXPLAINED if review.idea else _UNEXPLAINED**2)
    return 0.0
