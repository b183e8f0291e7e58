"""The work of `croquet-sim review`."""

import argparse
import json
from collections.abc import Iterator, Sequence

from croquet_sim.common.text import Catalogue, capital, system_language
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Match
from croquet_sim.referee.words import ball_name
from croquet_sim.review.background import review_at_once
from croquet_sim.review.players import review_player
from croquet_sim.review.report import review_data
from croquet_sim.review.story import moments, summary, turning_point
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.words import explain_stroke, grade, luck_name, percent, points, rough_accuracy

_ROW = "{:>4}  {:<8} {:>6} {:>7} {:>6} {:>7} {:>7}  {}"
_COLUMNS = ("stroke", "ball", "best", "chosen", "after", "choice")


def review(arguments: argparse.Namespace) -> int:
    say = Catalogue(arguments.language or ("en" if arguments.json else system_language()))
    match = load_trace(arguments.trace).match
    if arguments.json:
        print(json.dumps(review_data(say, match, list(review_at_once(match)))))
    else:
        for line in _account(say, match):
            print(line, flush=True)
    return 0


def _account(say: Catalogue, match: Match) -> Iterator[str]:
    """Yield a row for each stroke as soon as it is reviewed, and then what they come to."""
    strokes, reviews = match.strokes, []
    if not strokes:
        yield say("review.command.no_strokes")
        return
    kinds = sorted({stroke.swung for stroke in strokes if stroke.has_erred}) or [False]
    luck = "/".join(luck_name(say, swung) for swung in kinds)
    yield say("review.command.legend")
    yield _ROW.format(*(say(f"review.column.{name}") for name in _COLUMNS), luck, "").rstrip()
    coming = review_at_once(match)
    for number, game in enumerate(match.games, 1):
        if len(match.games) > 1 and game.strokes:
            yield say("review.command.game", n=number)
        for _, each in zip(game.strokes, coming, strict=False):
            reviews.append(each)
            yield _row(say, len(reviews), each)
    yield ""
    yield from (_player_line(say, match, reviews, ball) for ball in match.position.balls)
    yield ""
    yield from _story(say, match, reviews)


def _row(say: Catalogue, number: int, review: StrokeReview) -> str:
    chances = (percent(say, chance) for chance in (review.best, review.chosen, review.after))
    changes = (points(say, change) for change in (-review.cost, review.luck))
    verdict = "" if grade(review) == "sound" else say(f"review.grade.{grade(review)}")
    return _ROW.format(number, _colour(say, review.ball), *chances, *changes, verdict).rstrip()


def _colour(say: Catalogue, ball: str) -> str:
    return capital(say.words(ball_name(ball)))


def _player_line(say: Catalogue, match: Match, reviews: Sequence[StrokeReview], ball: str) -> str:
    player, name = review_player(reviews, ball), match.player(ball).name.strip()
    return say(
        "review.command.player",
        who=_colour(say, ball) + (f" ({name})" if name else ""),
        accuracy=rough_accuracy(player.accuracy),
        luck=luck_name(say, player.swung).lower(),
        points=points(say, player.luck),
    )


def _story(say: Catalogue, match: Match, reviews: Sequence[StrokeReview]) -> Iterator[str]:
    yield say.words(summary(match, reviews))
    for index, idea in moments(match, reviews):
        why = explain_stroke(say, match.strokes[index], reviews[index])
        yield "  " + say(
            "review.command.moment", n=index + 1, title=say(f"ideas.{idea}.title"), why=" ".join(why.split())
        )
    for game in range(len(match.games)):
        if (turning := turning_point(match, reviews, game)) is not None:
            each = reviews[turning]
            was, now = percent(say, each.best), percent(say, each.after)
            yield say(
                "review.command.turning_point", n=turning + 1, ball=ball_name(each.ball), was=was, now=now
            )
