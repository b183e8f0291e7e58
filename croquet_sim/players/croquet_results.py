"""What a croquet game adds to the record of each person in it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.players.rated_games import aids_of
from croquet_sim.players.rating import bot_ratings
from croquet_sim.players.results import AIDS, Opponent, PlayStats, Result, name_key, recorded_names
from croquet_sim.referee.position import TEAM
from croquet_sim.review.players import accuracy
from croquet_sim.review.statistics import hoop_tries, losses_by_skill, tally
from croquet_sim.review.strokes import StrokeReview


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def game_key(match: Match) -> str:
    """Return the key of a match's present game, or "" if the match is not for the record."""
    return f"{match.entry.key}/{len(match.games)}" if match.entry else ""


def recorded_balls(match: Match, owner: str | None) -> dict[str, list[str]]:
    """Return each person's balls, by their name in `recorded_names`. One who is in both teams is left out."""
    balls: dict[str, list[str]] = {}
    spelling: dict[str, str] = {}
    names = recorded_names(
        ((each.kind, each.name) for each in map(match.player, match.position.balls)), owner
    )
    for ball, name in zip(match.position.balls, names, strict=True):
        if name is not None:
            balls.setdefault(spelling.setdefault(name_key(name), name), []).append(ball)
    return {name: own for name, own in balls.items() if len({TEAM[ball] for ball in own}) == 1}


def croquet_results(match: Match, owner: str | None) -> Iterator[Result]:
    """Yield each recorded person's result of the present game. An unfinished one is a loss."""
    winner, strokes = match.position.winner, match.game.strokes
    for name, balls in recorded_balls(match, owner).items():
        won = TEAM[balls[0]] == winner
        rivals = [match.player(ball) for ball in match.position.balls if TEAM[ball] != TEAM[balls[0]]]
        yield Result(
            key=game_key(match),
            player=name,
            time=_now(),
            game="croquet",
            place=1 if won else 2,
            against=tuple(dict.fromkeys(Opponent.of(each.kind, each.name, int(won)) for each in rivals)),
            aids=tuple(aid for aid in AIDS if any(aid in aids_of(match, ball) for ball in balls)),
            bot_rating=bot_ratings()[rivals[0].kind] if match.is_rated else None,
            left_at=None if winner else len(strokes),
            play=_counted(strokes, balls) if winner else None,
        )


def _counted(strokes: Sequence[Stroke], balls: list[str]) -> PlayStats:
    tries = [each for ball in balls for each in hoop_tries(strokes, ball)]
    made, missed = (
        tuple(round(100 * each.distance) for each in tries if each.made == outcome)
        for outcome in (True, False)
    )
    return PlayStats(max(tally(strokes, ball).longest_break for ball in balls), made, missed)


def with_review(play: PlayStats, reviewed: Sequence[tuple[Stroke, StrokeReview]]) -> PlayStats:
    """Return the account of a person's game with what the reviews of their strokes add."""
    mark = accuracy(review for _, review in reviewed)
    losses = tuple((skill, round(loss, 4)) for skill, loss in losses_by_skill(reviewed).items())
    return play._replace(accuracy=None if mark is None else round(mark, 1), losses=losses)
