"""Proposes a call from the aim, and edits a call an item at a time."""

import itertools
from collections.abc import Iterable, Iterator

from croquet_sim.croquet.sighting import sightings
from croquet_sim.physics.plane import heading
from croquet_sim.physics.shot import Launch, Shot
from croquet_sim.referee.calls import when_met
from croquet_sim.referee.case import Case
from croquet_sim.referee.findings import Finding
from croquet_sim.referee.intent import Call, Intent, Item, ItemKind
from croquet_sim.referee.observe import observe
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import call_refusal, refusal
from croquet_sim.referee.stance import stance

_NEAR_MISS = 0.06  # m; an aim that would miss by less than this was meant to hit
_HOOPS_OFFERED = 4
_ON_A_BALL: tuple[ItemKind, ...] = ("roquet", "drive", "stake", "release", "touch")
_WORTH_CALLING = ("hoop", "roquet", "drive", "stake", "release")


def offered_items(position: Position, striker: str) -> list[Item]:
    """Return every item that a player might think of calling, allowed or not."""
    others = [ball for ball in position.balls if ball != striker]
    hoops = position.route(striker).hoops_ahead(position.balls[striker].made)[:_HOOPS_OFFERED]
    return [
        *(Item("hoop", hoop=point.number) for point in hoops),
        *(Item(kind, ball) for kind in _ON_A_BALL for ball in others),
        *(Item("chain", one, other) for one, other in itertools.permutations(others, 2)),
        *(Item("oil", ball) for ball in position.balls),
    ]


def acceptable_items(position: Position) -> Call:
    """Return every item that the ball to play may call by itself, even one that is not worth offering."""
    if not (turn := position.turn):
        return ()
    chains = (Item("chain", one, other) for one, other in itertools.permutations(position.balls, 2))
    items = dict.fromkeys([*offered_items(position, turn.ball), *chains])
    return tuple(item for item in items if not call_refusal(position, turn, (item,)))


def propose(position: Position, intent: Intent, launch: Launch, shot: Shot) -> Call:
    """Return a call of what the errorless stroke `shot` makes, or else of what it is aimed at."""
    if not position.options.calls:
        return ()
    case = Case(stance(position, intent), intent, observe(position, intent, launch, shot))
    items = offered_items(position, case.striker)
    met = {item: when for item in items if (when := when_met(case, item)) is not None}
    in_order = sorted(met, key=met.__getitem__)
    aims = _allowed(position, intent, (item for item in in_order if item.kind in _WORTH_CALLING))
    if not aims:
        return _allowed(position, intent, _aimed_at(case))[:1]
    named = {case.turn.croquet, *(item.ball for item in aims)}
    leader = aims[0].ball if aims[0].kind == "roquet" else case.turn.croquet
    # A ball that is touched on the way must be called too, or the call fails.
    touches = [i for i in in_order if i.kind == "touch" and i.ball not in named and met[i] < met[aims[-1]]]
    chains = [i for i in in_order if i.kind == "chain" and i.ball == leader and intent.croquet == "foot"]
    return _allowed(position, intent, (item for item in in_order if item in (*aims, *touches, *chains)))


def _aimed_at(case: Case) -> Iterator[Item]:
    """Yield the hoop and the balls that lie along the aim and within its reach, the nearest first."""
    position, at = case.position, case.spots[case.striker]
    court, way, point = position.court, heading(case.intent.angle), position.next_point(case.striker)
    targets = {Item("roquet", ball): (spot, 2 * court.ball_radius) for ball, spot in position.spots().items()}
    if point and point.number and (way / point.heading).real > 0 and not case.turn.croquet:
        targets[Item("hoop", hoop=point.number)] = (point.at, court.half_gate)
    for item, (spot, half_width) in sorted(targets.items(), key=lambda entry: abs(entry[1][0] - at)):
        if any(
            0 < seen.real < reach + _NEAR_MISS and abs(seen.imag) < half_width + _NEAR_MISS
            for seen, reach in sightings(position, at, case.intent, spot)
        ):
            yield item


def _allowed(position: Position, intent: Intent, items: Iterable[Item]) -> Call:
    """Return as many of the items as the referee allows, in their order."""
    call: Call = ()
    for item in items:
        if not refusal(position, intent._replace(call=(*call, item))):
            call = (*call, item)
    return call


def toggled(position: Position, intent: Intent, item: Item) -> Call | Finding:
    """Return the call with the item taken out or put in as late as it may go, or why it is forbidden.

    An item that may be called, only not with the rest, replaces them.
    """
    call = intent.call
    if item in call:
        return _allowed(position, intent, (each for each in call if each != item))
    for index in range(len(call), -1, -1):
        longer = (*call[:index], item, *call[index:])
        if not refusal(position, intent._replace(call=longer)):
            return longer
    return refusal(position, intent._replace(call=(item,))) or (item,)
