"""Finds why a stroke is worse than another. Each function checks one idea, on trials of both strokes."""

import functools
from collections.abc import Callable
from statistics import fmean
from typing import get_args

from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.words import ball_name, point_name
from croquet_sim.review.follow_ups import FollowUp, attack, next_point
from croquet_sim.review.ideas import CLEAR_GAP, Idea, attack_values, demonstration, due_point, times
from croquet_sim.review.trials import Gain, Harm, TriedStroke

_SAMPLES = 4  # outcomes of each stroke, on which a follow-up to the errorless one is checked
_NEAR_HOOP = 1.5  # m, within which a ball was played for a hoop's side
_RISKY = 0.15, 0.75  # shares of swings that come off, between which a stroke is a gamble
_MISSED: dict[Gain, str] = {
    "win": "missed-win",
    "restart": "missed-restart",
    "release": "missed-release",
    "roquet": "missed-roquet",
    "two_points": "missed-double",
    "point": "missed-point",
    "drive": "missed-drive",
}
_SUFFERED: dict[Harm, str] = {
    "foul": "foul",
    "restart": "own-goal",
    "mouse": "into-the-mousetrap",
    "oil": "into-oil",
}


def flaw(own: TriedStroke, better: TriedStroke) -> Idea | None:
    """Return the first idea that is true, from the most particular to the most general."""
    checks = (
        forgot_the_call,
        misread_the_slope,
        suffers_harm,
        left_in_reach,
        off_line,
        too_risky,
        misses_a_gain,
        ends_the_turn,
        hampered_mallet,
        wrong_side,
        no_roquet_set_up,
        hoop_left_open,
        out_of_position,
        partner_not_helped,
    )
    return next(filter(None, (check(own, better) for check in checks)), None)


def forgot_the_call(own: TriedStroke, better: TriedStroke) -> Idea | None:
    if not own.errorless.ruling.has(Kind.HOOP_UNCALLED) or not better.errorless.ruling.has(Kind.HOOP_CALLED):
        return None
    return Idea("forgot-the-call", {"point": point_name(due_point(own.position, own.striker))})


def misread_the_slope(own: TriedStroke, better: TriedStroke) -> Idea | None:
    if own.position.court.ground.is_level:
        return None
    level = own.on_level_ground()
    if (flat := level.share_made) is not None:
        name, real = "misread-the-slope", own.share_made if own.intent.call else own.share_gaining("point")
    else:
        name, flat, real = "rolled-off-the-slope", level.next_point, own.next_point
    if real is None or flat - real < CLEAR_GAP:
        return None
    point = point_name(due_point(own.position, own.striker))
    return Idea(name, {"level": times(flat), "own": times(real), "point": point})


def suffers_harm(own: TriedStroke, better: TriedStroke) -> Idea | None:
    for harm in get_args(Harm):
        often, seldom = own.share_suffering(harm), better.share_suffering(harm)
        if often - seldom >= CLEAR_GAP:
            return Idea(_SUFFERED[harm], {"own": times(often), "better": times(seldom)})
    return None


def left_in_reach(own: TriedStroke, better: TriedStroke) -> Idea | None:
    def reply(left: Position) -> FollowUp:
        is_theirs = left.turn and TEAM[left.due.ball] != TEAM[own.striker]
        return attack(left, own.hands) if is_theirs else FollowUp()

    if not (found := _contrast(own, better, reply)):
        return None
    threat, lesser = found
    values = attack_values(threat) | {"better": times(lesser.chance)}
    return Idea("left-in-reach", values, demonstration("threat", threat, "hits"))


def off_line(own: TriedStroke, better: TriedStroke) -> Idea | None:
    if not own.intent.call or own.intent.call != better.intent.call:
        return None
    seldom, often = own.share_made or 0.0, better.share_made or 0.0
    values: dict[str, object] = {"own": times(seldom), "better": times(often)}
    return Idea("off-line", values) if often - seldom >= CLEAR_GAP else None


def too_risky(own: TriedStroke, better: TriedStroke) -> Idea | None:
    """It would have been the better stroke if it always came off, and the other is no such gamble."""
    if own.made is None or not _RISKY[0] <= (share := float(own.made.mean())) <= _RISKY[1]:
        return None
    hit, miss, safe = own.chances[own.made].mean(), own.chances[~own.made].mean(), better.chances.mean()
    if hit < safe or (better.share_made is not None and better.share_made - share < CLEAR_GAP):
        return None
    return Idea(
        "too-risky", {"own": times(share), "hit": float(hit), "miss": float(miss), "safe": float(safe)}
    )


def misses_a_gain(own: TriedStroke, better: TriedStroke) -> Idea | None:
    for gain in get_args(Gain):
        seldom, often = own.share_gaining(gain), better.share_gaining(gain)
        if often - seldom >= CLEAR_GAP:
            point = point_name(due_point(own.position, own.striker))
            return Idea(_MISSED[gain], {"own": times(seldom), "better": times(often), "point": point})
    return None


def no_roquet_set_up(own: TriedStroke, better: TriedStroke) -> Idea | None:
    def next_stroke(left: Position) -> FollowUp:
        return attack(left, own.hands) if left.turn and left.due.ball == own.striker else FollowUp()

    if not (found := _contrast(better, own, next_stroke)):
        return None
    chance, lesser = found
    values = attack_values(chance) | {"own": times(lesser.chance)}
    return Idea("no-roquet-set-up", values, demonstration("chance", chance, "hits", follows_better=True))


def hampered_mallet(own: TriedStroke, better: TriedStroke) -> Idea | None:
    if not _is_worse_placed(own, better):
        return None
    left = own.errorless.after
    free = own.next_point_in(left._replace(options=left.options._replace(mallet_faults=False)))
    return _placing("hampered-mallet", own, better) if free - own.next_point >= CLEAR_GAP else None


def wrong_side(own: TriedStroke, better: TriedStroke) -> Idea | None:
    left = own.errorless.after
    if not _is_worse_placed(own, better) or left.status(own.striker) != "lawn":
        return None
    point = due_point(left, own.striker)
    past = (left.spot(own.striker) - point.at) / point.heading
    is_behind = point.number and past.real > 0 and abs(past) < _NEAR_HOOP
    return _placing("wrong-side", own, better) if is_behind else None


def out_of_position(own: TriedStroke, better: TriedStroke) -> Idea | None:
    return _placing("out-of-position", own, better) if _is_worse_placed(own, better) else None


def hoop_left_open(own: TriedStroke, better: TriedStroke) -> Idea | None:
    """The better stroke puts a ball in an opponent's way, or moves that opponent."""
    left, barred = own.errorless.after, better.errorless.after
    for ball in (ball for ball in left.spots() if TEAM[ball] != TEAM[own.striker]):
        if found := _contrast(own, better, functools.partial(next_point, ball=ball, hands=own.hands)):
            name = "hoop-left-open" if left.balls[ball] == barred.balls[ball] else "gave-a-point"
            return Idea(name, _point_values(left, ball, *found), demonstration("threat", found[0], "runs"))
    return None


def partner_not_helped(own: TriedStroke, better: TriedStroke) -> Idea | None:
    left = better.errorless.after
    for ball in (ball for ball in left.spots(but=own.striker) if TEAM[ball] == TEAM[own.striker]):
        is_same_point = left.balls[ball].made == own.errorless.after.balls[ball].made
        if is_same_point and (
            found := _contrast(better, own, functools.partial(next_point, ball=ball, hands=own.hands))
        ):
            values = _point_values(left, ball, found[1], found[0])
            return Idea(
                "partner-not-helped", values, demonstration("chance", found[0], "runs", follows_better=True)
            )
    return None


def ends_the_turn(own: TriedStroke, better: TriedStroke) -> Idea | None:
    values: dict[str, object] = {"own": times(own.share_playing_on), "better": times(better.share_playing_on)}
    return (
        Idea("ends-the-turn", values) if better.share_playing_on - own.share_playing_on >= CLEAR_GAP else None
    )


def _point_values(left: Position, ball: str, own: FollowUp, better: FollowUp) -> dict[str, object]:
    point = point_name(due_point(left, ball))
    return {"ball": ball_name(ball), "point": point, "own": times(own.chance), "better": times(better.chance)}


def _contrast(
    more: TriedStroke, less: TriedStroke, follow_up: Callable[[Position], FollowUp]
) -> tuple[FollowUp, FollowUp] | None:
    """Return the follow-ups to two errorless strokes, if the first is clearly likelier, even with error."""
    likely = follow_up(more.errorless.after)
    if (
        likely.chance < CLEAR_GAP
        or likely.chance - (rare := follow_up(less.errorless.after)).chance < CLEAR_GAP
    ):
        return None
    often, seldom = (
        fmean(follow_up(left).chance for left in each.samples(_SAMPLES)) for each in (more, less)
    )
    return (likely, rare) if often - seldom >= CLEAR_GAP / 2 else None


def _is_worse_placed(own: TriedStroke, better: TriedStroke) -> bool:
    """Return whether both leave the striker the same point, and the better one makes it far oftener."""
    one, other = (each.errorless.after.balls[own.striker].made for each in (own, better))
    return one == other and better.next_point - own.next_point >= CLEAR_GAP


def _placing(name: str, own: TriedStroke, better: TriedStroke) -> Idea:
    left = better.errorless.after
    chances = {"own": times(own.next_point), "better": times(better.next_point)}
    onward = next_point(left, own.striker, own.hands)._replace(chance=better.next_point)
    values: dict[str, object] = {"point": point_name(due_point(left, own.striker)), **chances}
    return Idea(name, values, demonstration("chance", onward, "runs", follows_better=True))
