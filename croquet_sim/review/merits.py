"""Finds what was good about a stroke. Each function checks one idea, on the stroke as it was played."""

from typing import get_args

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.referee.position import TEAM
from croquet_sim.referee.words import ball_name, point_name
from croquet_sim.review.follow_ups import attack, next_point
from croquet_sim.review.ideas import CLEAR_GAP, Idea, attack_values, demonstration, due_point, times
from croquet_sim.review.trials import Gain, TrialResult, TriedStroke

_GAMBLE = 0.1, 0.65  # shares of swings that come off, between which a stroke needs an excuse
_LIKELY = 0.6
_ACHIEVED: dict[Gain, str] = {
    "win": "won",
    "restart": "sent-back",
    "release": "freed-partner",
    "roquet": "roquet",
    "two_points": "double",
    "point": "point",
    "drive": "drove-partner",
}


def merit(played: Stroke, tried: TriedStroke) -> Idea | None:
    """Return the first idea that is true, from the most particular to the most general."""
    if TrialResult(played.before, played.ruling).gains("win"):
        return achieved(played, tried)
    checks = (set_up_roquet, blocked_hoop, read_the_slope, achieved, took_position)
    return next(filter(None, (check(played, tried) for check in checks)), None)


def worth_the_risk(own: TriedStroke, other: TriedStroke) -> Idea | None:
    """`other` is the best stroke that was found for another purpose."""
    if own.made is None or not _GAMBLE[0] <= (share := float(own.made.mean())) <= _GAMBLE[1]:
        return None
    hit, miss, safe = own.chances[own.made].mean(), own.chances[~own.made].mean(), other.chances.mean()
    values = {"own": times(share), "hit": float(hit), "miss": float(miss), "safe": float(safe)}
    return Idea("worth-the-risk", values) if own.chances.mean() >= safe and hit > miss else None


def set_up_roquet(played: Stroke, tried: TriedStroke) -> Idea | None:
    left = played.after
    if not (left.turn and left.due.ball == played.striker and left.due.may_roquet):
        return None
    if (found := attack(left, tried.hands)).chance < _LIKELY:
        return None
    return Idea("set-up-roquet", attack_values(found), demonstration("chance", found, "hits"))


def blocked_hoop(played: Stroke, tried: TriedStroke) -> Idea | None:
    before, left = played.before, played.after
    if not left.turn or TEAM[opponent := left.due.ball] == TEAM[played.striker]:
        return None
    if left.balls[opponent] != before.balls[opponent]:
        return None
    if (was := next_point(before, opponent, tried.hands).chance) < CLEAR_GAP:
        return None
    if was - (now := next_point(left, opponent, tried.hands)).chance < CLEAR_GAP:
        return None
    values = {"ball": ball_name(opponent), "point": point_name(due_point(left, opponent))}
    chances: dict[str, object] = {"was": times(was), "now": times(now.chance)}
    return Idea("blocked-hoop", chances | values, demonstration("blocked", now, "runs"))


def read_the_slope(played: Stroke, tried: TriedStroke) -> Idea | None:
    if played.before.court.ground.is_level or not played.intent.call or not achieved(played, tried):
        return None
    real, flat = tried.share_made or 0.0, tried.on_level_ground().share_made or 0.0
    values: dict[str, object] = {"own": times(real), "level": times(flat)}
    return Idea("read-the-slope", values) if real - flat >= CLEAR_GAP else None


def achieved(played: Stroke, tried: TriedStroke) -> Idea | None:
    result, point = TrialResult(played.before, played.ruling), due_point(played.before, played.striker)
    if not (gain := next(filter(result.gains, get_args(Gain)), None)):
        return None
    return Idea(_ACHIEVED[gain], {"own": times(tried.share_gaining(gain)), "point": point_name(point)})


def took_position(played: Stroke, tried: TriedStroke) -> Idea | None:
    if (onward := next_point(played.after, played.striker, tried.hands)).chance < _LIKELY:
        return None
    values = {"point": point_name(due_point(played.after, played.striker)), "chance": times(onward.chance)}
    return Idea("took-position", dict(values), demonstration("chance", onward, "runs"))
