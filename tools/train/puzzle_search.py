"""A beam search for the fewest strokes that reach a goal with leeway, by the batch engine and the referee."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.calling import offered_items
from croquet_sim.croquet.bulk.rulings import Outcomes, try_swings
from croquet_sim.croquet.bulk.swing_batch import Swings
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import ends_turn
from croquet_sim.learn.puzzles.goal import Goal
from croquet_sim.physics.batch.arrays import Floats, Ints, Points
from croquet_sim.physics.impacts import ROLLS
from croquet_sim.physics.plane import bearing
from croquet_sim.referee.findings import Ruling
from croquet_sim.referee.intent import Call, Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import refusal
from tools.train.puzzle_checks import AIM, CORNERS, STRENGTH, as_called

Line = tuple[Stroke, ...]
_SWINGS, _PLACINGS = 7000, 150  # that are tried from a position
_SLOWEST, _FASTEST = 0.5, 4.2  # m/s, well short of uprooting a hoop
_WIDEST_SPLIT = 70.0  # degrees
_SHORTLIST = 60  # swings of one outcome whose leeway is measured
_TIMES = (1.2, 2.0, 3.5)  # the error that a solution must survive, at which leeway is measured
_BEAM, _OF_A_KIND = 5, 3  # lines that are played on, and of one outcome
_IN_FRONT = 0.45  # m before its next point, where a ball would like to lie
_GOAL = "goal"


class _Found(NamedTuple):
    intent: Intent
    promise: float


def solutions(goal: Goal, longest: int, rng: Generator) -> list[Line]:
    """Return some lines that reach the goal in the fewest strokes found, those with the most leeway first."""
    beam: list[Line] = [()]
    for left in range(longest - 1, -1, -1):
        solved: list[tuple[float, Line]] = []
        going: list[tuple[float, Line]] = []
        for line in beam:
            position = line[-1].after if line else goal.start
            for intent, promise in _strokes(goal, position, rng, may_go_on=left > 0):
                stroke = as_called(position, intent)
                if goal.is_met_by(stroke):
                    solved.append((promise, (*line, stroke)))
                elif not (stroke.ruling.refused or ends_turn(stroke)):
                    going.append((promise, (*line, stroke)))
        ranked = [line for _, line in sorted(solved or going, key=lambda each: -each[0])]
        if solved:
            return ranked
        beam = ranked[:_BEAM]
    return []


def _strokes(goal: Goal, position: Position, rng: Generator, may_go_on: bool) -> Iterator[_Found]:
    """Yield the best few strokes that reach the goal, and of each other outcome that keeps the turn."""
    # Mallet faults are slow to find in bulk, and are found when the few are played on the lawn.
    position = position._replace(options=position.options._replace(mallet_faults=False))
    for swings in _fans(goal, position, rng):
        (trials,) = try_swings(swings)
        seen = set()
        for call in _calls(goal, position, swings.intent):
            outcomes = trials.judge(call)
            kinds = [_kind(goal, position, ruling) for ruling in outcomes.rulings]
            for kind in dict.fromkeys(kinds):
                if kind is not None and kind not in seen and (may_go_on or kind == _GOAL):
                    groups = [group for group, each in enumerate(kinds) if each == kind]
                    found = list(_best(goal, swings, call, outcomes, groups, rng))
                    seen.update([kind] * bool(found))
                    yield from found


def _best(
    goal: Goal, swings: Swings, call: Call, outcomes: Outcomes, groups: list[int], rng: Generator
) -> Iterator[_Found]:
    rows, example = np.flatnonzero(np.isin(outcomes.group, groups)), outcomes.rulings[groups[0]]
    kind = _kind(goal, swings.position, example)
    promise = rng.normal(0, 0.15, len(rows)) - 0.15 * swings.speeds[rows]
    if kind != _GOAL:
        promise += _promise(goal, example.position, outcomes.spots[rows])
    best = np.argsort(-promise)[:_SHORTLIST] if kind != _GOAL else np.arange(len(rows))[: 2 * _SHORTLIST]
    survived = _survived(goal, swings, call, rows[best], kind)
    scores = np.where(
        survived[:, 0] == 1, promise[best] + survived.sum(axis=1) * (1 if kind == _GOAL else 0.3), -np.inf
    )
    for index in np.argsort(-scores)[:_OF_A_KIND]:
        if np.isfinite(scores[index]):
            yield _Found(swings.intent_of(rows[best[index]]), scores[index])


def _kind(goal: Goal, position: Position, ruling: Ruling) -> Hashable:
    """Return what an outcome comes to, apart from where the balls lie, or None if it is of no use."""
    stroke, after = Stroke(position, Intent(), Swing(0, 0), None, ruling), ruling.position
    if ruling.refused or ruling.is_foul:
        return None
    if goal.is_met_by(stroke):
        return _GOAL
    states = tuple((ball.made, after.status(name)) for name, ball in after.balls.items())
    return None if ends_turn(stroke) else (after.turn, states)


def _promise(goal: Goal, after: Position, spots: Points) -> Floats:
    """Return how near to the goal these outcomes of one kind seem, in metres."""
    turn, parts, balls = after.due, goal.parts(), list(after.balls)
    point = after.next_point(turn.ball)
    assert point, "a finished ball does not play"
    own = point.at - _IN_FRONT * point.heading
    sends = (part.spot for part in parts if part.ball == turn.croquet and not part.is_done(after))
    wanted = next((spot for spot in sends if spot is not None), own)
    away = np.abs(spots[:, balls.index(turn.croquet or turn.ball)] - wanted)
    gained = sum(part.is_done(after) for part in parts) + 0.5 * turn.strokes + 0.5 * turn.may_roquet
    promise: Floats = 1.5 * gained - np.minimum(away, 2.5) * (0.25 if turn.croquet else 1.0)
    return promise


def _survived(goal: Goal, swings: Swings, call: Call, rows: Ints, kind: Hashable) -> Floats:
    """Return for each of these swings, and each size of error, the share that still has this outcome."""
    errors = np.array([np.multiply(corner, times) for times in _TIMES for corner in CORNERS])
    each, (aim, speed, placing) = rows.repeat(len(errors)), np.tile(errors, (len(rows), 1)).T
    erring = swings._replace(
        angles=swings.angles[each] + AIM * aim,
        speeds=swings.speeds[each] * (1 + STRENGTH * speed),
        places=None if swings.places is None else swings.places[each],
        rolls=None if swings.rolls is None else swings.rolls[each],
        placings=AIM * placing if swings.intent.croquet else None,
    )
    outcomes = try_swings(erring)[0].judge(call)
    same = np.array([_kind(goal, swings.position, ruling) == kind for ruling in outcomes.rulings])
    shares: Floats = same[outcomes.group].reshape(len(rows), len(_TIMES), -1).mean(axis=2)
    return shares


def _calls(goal: Goal, position: Position, intent: Intent) -> list[Call]:
    """Return the calls that may lead to the goal, the longest first."""
    items = offered_items(position, position.due.ball)
    wanted = {("release" if part.kind == "free" else part.kind, part.ball) for part in goal.parts()}
    hoops = tuple(item for item in items if item.kind == "hoop")
    calls = [hoops[:2]]
    for item in (item for item in items if (item.kind, item.ball) in wanted and item.kind != "roquet"):
        calls += [(item, *hoops[:1]), (*hoops[:1], item), (item,)]
    calls += [hoops[:1], *((item,) for item in items if item.kind == "roquet"), ()]
    return [call for call in dict.fromkeys(calls) if not refusal(position, intent._replace(call=call))]


def _directions(start: complex, spots: list[complex], reach: float, count: int, rng: Generator) -> Floats:
    """Return angles, two thirds of which pass within about `reach` of one of the spots."""
    ways = rng.choice(np.array(spots) - start, count)
    near = np.degrees(np.angle(ways) + np.arctan2(reach, np.abs(ways)) * rng.uniform(-1, 1, count))
    return np.where(rng.random(count) < 2 / 3, near, rng.uniform(-180, 180, count))


def _fans(goal: Goal, position: Position, rng: Generator) -> Iterator[Swings]:
    """Yield swings of each sort that may be played here, drawn by lot."""
    aim = Aim.fresh(position)
    point, target = position.next_point(aim.turn.ball), aim.turn.croquet
    assert point, "a finished ball does not play"
    speeds = np.exp(rng.uniform(np.log(_SLOWEST), np.log(_FASTEST), _SWINGS))
    if target is None:
        things = [point.at, *position.spots(but=aim.turn.ball).values()]
        yield Swings(position, Intent(), _directions(aim.spot, things, 0.16, _SWINGS, rng), speeds)
        return
    centre = position.spot(target)
    sends = [part.spot for part in goal.parts() if part.ball == target and part.spot is not None]
    lines = _directions(centre, sends or [point.at], 0.08 if sends else 1.5, _PLACINGS, rng)
    places = centre - 2 * position.court.ball_radius * np.exp(1j * np.radians(lines))
    chosen = rng.choice(np.flatnonzero([aim.may_place_at(place) for place in places.tolist()]), _SWINGS)
    lines, places = lines[chosen], places[chosen]
    splits, rolls = rng.uniform(-1, 1, _SWINGS) * _WIDEST_SPLIT, rng.choice(list(ROLLS.values()), _SWINGS)
    intent = aim._replace(angle=bearing(centre - aim.spot)).intent
    yield Swings(position, intent, lines + splits, speeds, places, rolls=rolls)
    if aim.turn.may_foot:
        few = slice(_SWINGS // 6)
        yield Swings(position, intent._replace(croquet="foot"), lines[few], speeds[few], places[few])
