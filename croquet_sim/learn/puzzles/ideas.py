"""The ideas of puzzles. One is named to a player only if the strokes, played out, bear it out."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence

from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.croquet.turn_summary import turn_so_far
from croquet_sim.physics.ground import LEVEL
from croquet_sim.physics.motion import position_at
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import TEAM

_CUT = 15.0  # degrees, at the least, between the aim and the way that a ball is sent
_RUSH = 0.6  # m that a roquet sends its ball, at the least
_FREED = (Kind.MOUSE_FREED, Kind.MOUSE_FREED_THROUGH)


def _scores(stroke: Stroke, ball: str | None = None) -> bool:
    ball = ball or stroke.striker
    return stroke.after.balls[ball].made > stroke.before.balls[ball].made


def _hoops_run(stroke: Stroke) -> int:
    return sum(bool(point.number) for point in turn_so_far([stroke]).points(stroke.striker))


def _settles(stroke: Stroke, ball: str) -> bool:
    """Return whether another ball makes a point, or is taken off, trapped or set free."""
    return _scores(stroke, ball) or stroke.after.status(ball) != stroke.before.status(ball)


def _contacts(stroke: Stroke) -> list[str]:
    """Return the kinds of the striker's events, in order."""
    events = stroke.shot.events if stroke.shot else ()
    return [event.kind for event in events if stroke.striker in (event.ball, event.other)]


def _befalls(stroke: Stroke, *kinds: Kind, partner: bool = False) -> bool:
    """Return whether such a finding is about an opponent, or else about the `partner`."""
    return any(
        each.kind in kinds
        and each.ball != stroke.striker
        and (TEAM[each.ball] == TEAM[stroke.striker]) == partner
        for each in stroke.ruling.findings
    )


def _cuts(stroke: Stroke) -> bool:
    if not stroke.shot or stroke.intent.croquet or _contacts(stroke)[:1] != ["ball"]:
        return False
    hit = next(event for event in stroke.shot.events if event.kind == "ball")
    own, other = (position_at(stroke.shot.motion[ball], hit.t) for ball in (hit.ball, hit.other))
    return _settles(stroke, hit.other) and abs(bearing((other - own) / heading(stroke.swing.angle))) >= _CUT


def _scores_off(stroke: Stroke, kind: str) -> bool:
    return not stroke.intent.croquet and _scores(stroke) and _contacts(stroke)[:1] == [kind]


def _needs_slope(stroke: Stroke) -> bool:
    level = stroke.before._replace(court=dataclasses.replace(stroke.before.court, ground=LEVEL))
    return _scores(stroke) and not _scores(play_stroke(level, stroke.intent))


def _takes_position(stroke: Stroke, then: Stroke) -> bool:
    return not (stroke.intent.croquet or _scores(stroke) or "ball" in _contacts(stroke)) and _scores(then)


def _sends(stroke: Stroke, then: Stroke, rushed: float = 0.0) -> bool:
    """Return whether a ball is roqueted, `rushed` so many metres by that, and settled by the croquet."""
    target = then.before.due.croquet
    if target is None or not _settles(then, target):
        return False
    return abs(then.before.spot(target) - stroke.before.spot(target)) >= rushed


def _splits(stroke: Stroke, then: Stroke) -> bool:
    target = stroke.before.due.croquet
    return target is not None and _settles(stroke, target) and (_scores(stroke) or _scores(then))


def _peels(stroke: Stroke) -> bool:
    target = stroke.before.due.croquet
    return target is not None and TEAM[target] == TEAM[stroke.striker] and _scores(stroke, target)


def _any(test: Callable[[Stroke], object]) -> Callable[[Sequence[Stroke]], bool]:
    return lambda strokes: any(map(test, strokes))


def _any_pair(test: Callable[[Stroke, Stroke], object]) -> Callable[[Sequence[Stroke]], bool]:
    return lambda strokes: any(itertools.starmap(test, itertools.pairwise(strokes)))


# Each is worded under `puzzles.idea`. Of two that are true, the earlier says more.
IDEAS: dict[str, Callable[[Sequence[Stroke]], bool]] = {
    "rush": _any_pair(lambda one, then: _sends(one, then, _RUSH)),
    "send": _any_pair(_sends),
    "split": lambda strokes: any(map(_splits, strokes, [*strokes[1:], strokes[-1]])),
    "peel": _any(_peels),
    "double": _any_pair(lambda one, then: _hoops_run(one) > 1 and then.before.due.strokes > 1),
    "spare_stroke": _any_pair(_takes_position),
    "croquet_position": _any_pair(
        lambda one, then: one.intent.croquet and not _scores(one) and _scores(then)
    ),
    "rebound": _any(lambda each: _befalls(each, Kind.KILLED) and _contacts(each)[:2] == ["peg", "ball"]),
    "hoop_release": _any(lambda each: _scores(each) and _befalls(each, *_FREED, partner=True)),
    "cut": _any(_cuts),
    "in_off": _any(lambda each: _scores_off(each, "ball")),
    "stake": _any(lambda each: _befalls(each, Kind.STAKED)),
    "kill": _any(lambda each: _befalls(each, Kind.KILLED)),
    "trap": _any(lambda each: _befalls(each, Kind.MOUSE)),
    "drive": _any(lambda each: each.ruling.has(Kind.DRIVEN)),
    "release": _any(lambda each: _befalls(each, *_FREED, partner=True)),
    "roquet": _any(lambda each: each.ruling.has(Kind.ROQUET)),
    "croquet_hoop": _any(
        lambda each: each.intent.croquet and each.ruling.has(Kind.HOOP_CALLED, Kind.HOOP_RUN)
    ),
    "slope": _any(_needs_slope),
    "off_the_leg": _any(lambda each: _scores_off(each, "leg")),
}
# Files of format 2 also have these, which were a bot's motives. No trial confirms them.
MOTIVES = (
    *("pace", "long_shot", "hoop", "two_hoops", "hoop_and_peg", "far_peg", "finish", "position", "approach"),
    *("wait", "get_out", "move", "shun", "follow", "stay_rover", "roquet_partner", "unblock", "send_partner"),
    *("send_away", "other"),
)


def is_true(idea: str | None, strokes: Sequence[Stroke]) -> bool:
    return idea is not None and idea in IDEAS and IDEAS[idea](strokes)


def idea_of(strokes: Sequence[Stroke]) -> str | None:
    """Return the idea that says the most of these strokes, if any is true of them."""
    return next((idea for idea in IDEAS if is_true(idea, strokes)), None)
