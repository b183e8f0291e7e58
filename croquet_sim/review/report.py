"""The object that `review --json` prints, and `Game.review` returns."""

from collections.abc import Sequence

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.intent import intent_data
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.review.players import PlayerReview, review_player
from croquet_sim.review.story import moments, summary, turning_point
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.words import explain_stroke, grade

_DIGITS = 4  # of a chance


def review_data(say: Catalogue, match: Match, reviews: Sequence[StrokeReview]) -> dict[str, object]:
    strokes = [_stroke_data(say, *pair) for pair in zip(match.strokes, reviews, strict=True)]
    players = {ball: _player_data(review_player(reviews, ball)) for ball in match.position.balls}
    story = [
        {"stroke": index + 1, "idea": idea, "text": strokes[index]["text"]}
        for index, idea in moments(match, reviews)
    ]
    return {
        "strokes": strokes,
        "players": players,
        "summary": say.words(summary(match, reviews)),
        "turning_point": _turning_data(reviews, turning_point(match, reviews)),
        "story": story,
    }


def _turning_data(reviews: Sequence[StrokeReview], index: int | None) -> dict[str, object] | None:
    if index is None:
        return None
    review = reviews[index]
    return {"stroke": index + 1, "before": round(review.best, _DIGITS), "after": round(review.after, _DIGITS)}


def _stroke_data(say: Catalogue, stroke: Stroke, review: StrokeReview) -> dict[str, object]:
    chances = {"best": review.best, "chosen": review.chosen, "after": review.after}
    no_call: dict[str, object] = {"call": []} if review.better.action == "strike" else {}
    return {
        "ball": review.ball,
        **{key: round(chance, _DIGITS) for key, chance in chances.items()},
        "better": no_call | intent_data(review.better),
        "swung": review.swung,
        "grade": grade(review),
        "text": " ".join(explain_stroke(say, stroke, review).split()),
    }


def _player_data(player: PlayerReview) -> dict[str, object]:
    return {
        "accuracy": 100.0 if player.accuracy is None else round(player.accuracy, 1),
        "luck": round(player.luck, _DIGITS) or 0.0,
        "moments": [index + 1 for index in player.moments],
    }
