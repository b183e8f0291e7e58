"""Sums a player's stroke reviews into an accuracy, luck and the costliest moments."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from croquet_sim.review.strokes import DECIDED, NOTABLE, StrokeReview

MOMENTS = 3
HALVING = 0.04  # the cost in log-odds that halves a stroke's mark; it is one point in an even game
_SUREST = 1e-4  # keeps every weight above 0
_FLATTEST = 0.05  # the chance's slope at about 95%, beyond which the model's log-odds are mostly noise


class PlayerReview(NamedTuple):
    accuracy: float | None  # from 0 to 100; None if the player had no choice to make
    luck: float  # the sum over all strokes
    swung: bool  # so that luck is the player's own execution
    moments: tuple[int, ...]  # indices of strokes, the costliest first


def review_player(reviews: Sequence[StrokeReview | None], ball: str) -> PlayerReview:
    """Sum up one ball's strokes. `reviews` is in the order of play, with None for any still to come."""
    own = {index: each for index, each in enumerate(reviews) if each and each.ball == ball}
    luck, swung = sum(each.luck for each in own.values()), any(each.swung for each in own.values())
    return PlayerReview(accuracy(own.values()), luck, swung, _costliest(own))


def accuracy(reviews: Iterable[StrokeReview]) -> float | None:
    """Return the mean mark of the choices, out of 100. Luck has no part in it.

    Costs are taken in log-odds, or a player who is far behind could lose nothing and would seem flawless.
    """
    choices = [each for each in reviews if each.situation in ("open", "decided")]
    weights = [_openness(each) for each in choices]
    marks = (0.5 ** (_log_odds_lost(each) / HALVING) for each in choices)
    total = sum(weight * mark for weight, mark in zip(weights, marks, strict=True))
    return 100 * total / sum(weights) if choices else None


def _openness(review: StrokeReview) -> float:
    """Return 1 while the game is open, falling quickly towards 0 once it is decided."""
    return min(max(min(review.best, 1 - review.chosen), _SUREST) / DECIDED, 1.0) ** 2


def _log_odds_lost(review: StrokeReview) -> float:
    return review.cost / max(review.chosen * (1 - review.chosen), _FLATTEST)


def own_loss(review: StrokeReview) -> float:
    """Return what the player threw away: by the choice, and by the execution of a stroke that they swung."""
    return review.cost + (max(-review.luck, 0.0) if review.swung else 0.0)


def moment_loss(review: StrokeReview) -> float:
    """Return the loss for which a stroke is among a player's costliest moments."""
    return own_loss(review) if own_loss(review) >= NOTABLE else -review.luck


def _costliest(own: dict[int, StrokeReview]) -> tuple[int, ...]:
    """Return the strokes that the player lost most by. If there are too few, the unluckiest follow."""
    live = {index: each for index, each in own.items() if each.situation == "open"}
    faults = sorted((-own_loss(each), index) for index, each in live.items())
    mishaps = sorted((each.luck, index) for index, each in live.items())
    notable = [index for change, index in faults + mishaps if change <= -NOTABLE]
    return tuple(dict.fromkeys(notable))[:MOMENTS]
