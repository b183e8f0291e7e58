"""These functions describe a stroke or a match in a few words."""

from datetime import datetime

from croquet_sim.common.text import Catalogue, capital, messages
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.witness.happenings import story
from croquet_sim.referee.position import OTHER_TEAM, TEAM
from croquet_sim.referee.words import ball_name, call_text
from croquet_sim.ui.lawn.scoreboard import player_name


def attempt(say: Catalogue, stroke: Stroke) -> str:
    """Return a sentence that says who played, and what was called."""
    intent = stroke.intent
    if not stroke.striker:
        return say("scenario.after_the_game")
    ball = ball_name(stroke.striker)
    if intent.action != "strike":
        return capital(say(f"scenario.action.{intent.action}", ball=ball)) + "."
    played = capital(say(f"replay.attempt.{intent.croquet or 'strike'}", ball=ball))
    if intent.call:
        return say("replay.attempt.called", played=played, call=call_text(say, stroke.before, intent.call))
    return say("replay.attempt.uncalled", played=played) if stroke.before.options.calls else f"{played}."


def as_witnessed(say: Catalogue, stroke: Stroke) -> str:
    """Return what was told of a stroke, numbered as on the lawn, or nothing for one that was played."""
    if not stroke.told:
        return ""
    told = (f"{number}. {text}." for number, text in enumerate(story(say, stroke.before, stroke.told), 1))
    return " ".join((say("replay.told"), *told))


def title(say: Catalogue, stored: str) -> str:
    """Return an example's title in the player's language, and any other title as it was typed."""
    examples = {
        text: key for key, text in messages("en", "replay").items() if key.startswith("replay.example.")
    }
    return say(examples[stored]) if stored in examples else stored


def side_name(say: Catalogue, match: Match, team: str) -> str:
    names = [player_name(say, match.players, ball) for ball in match.position.balls if TEAM[ball] == team]
    return names[0] if len(names) == 1 else say("replay.pair", one=names[0], other=names[1])


def sides(say: Catalogue, match: Match) -> str:
    return say("replay.against", red=side_name(say, match, "red"), black=side_name(say, match, "black"))


def result(say: Catalogue, match: Match) -> str:
    winner, score = match.winner, match.score
    text = say("replay.result.unfinished")
    if winner:
        text = say("replay.result.won", side=side_name(say, match, winner))
    first = winner or "red"
    return text if match.best_of == 1 else f"{text}, {score[first]} : {score[OTHER_TEAM[first]]}"


def final_score(say: Catalogue, match: Match) -> str:
    """Return the result in a few words, with the games won or, of a single game, the points made."""
    position, winner, home = match.position, match.winner, match.home_team
    first = home or winner or "red"
    made = {
        team: sum(b.made for name, b in position.balls.items() if TEAM[name] == team) for team in OTHER_TEAM
    }
    score = match.score if match.best_of > 1 else made
    key = "unfinished" if not winner else "winner" if not home else "won" if home == winner else "lost"
    side = side_name(say, match, first)
    return say(f"replay.score.{key}", side=side, first=score[first], second=score[OTHER_TEAM[first]])


def moment(say: Catalogue, when: datetime) -> str:
    month = say("replay.months").split()[when.month - 1]
    return say("replay.date", day=when.day, month=month, year=when.year, time=f"{when:%H:%M}")
