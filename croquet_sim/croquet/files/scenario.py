"""Scenario files: a position, some strokes, and what each should lead to."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgame.plain import fold
from cardgame.spelling import METRES
from croquet_sim.common.errors import error_message
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.text import Phrase
from croquet_sim.common.yaml_file import read_yaml
from croquet_sim.croquet.files.expectation import Expectation, Mismatch, expectation_data, read_expectation
from croquet_sim.croquet.files.intent import INTENT_KEYS, intent_data, intent_from, read_swing, swing_data
from croquet_sim.croquet.files.position import (
    POSITION_KEYS,
    position_data,
    read_next,
    read_point,
    read_position,
)
from croquet_sim.croquet.files.told import judge_told, read_report, told_data
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.croquet.witness.report import WitnessReport
from croquet_sim.physics.checks import show
from croquet_sim.physics.court import MOUSETRAP, ROUNDING
from croquet_sim.physics.impacts import TOP_SPEED
from croquet_sim.physics.lawn import play_on_lawn
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.physics.shot import Engine
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import refusal
from croquet_sim.referee.stance import as_played, croquet_spot, stance

FORMAT = 3
MAX_STROKES = 5000
SCENARIO_KEYS = ("format", "name", "edge", *POSITION_KEYS, "strokes", "puzzle")
_STEP_KEYS = (*INTENT_KEYS, "send", "toward", "distance", "swing", "happened", "name", "expect")
_OTHER_FILES = {
    "teams": error_message("scenario.card-table"),
    "characters": error_message("scenario.deck"),
    "route": error_message("scenario.court"),
}


def read_landmark(node: Node, position: Position, striker: str) -> complex | None:
    """Return the spot that is meant, or None for a ball that is not on the lawn."""
    route = position.route(striker)
    if isinstance(node.value, dict):
        node = node.fields(("hoop",))["hoop"]
    elif not isinstance(node.value, str):
        return read_point(node)
    word = fold(node.text())
    if word.startswith("hoop-"):
        word = word.removeprefix("hoop-")
        node = dataclasses.replace(node, value=word)
    if not word[:1].isalpha():
        if set(word) & set(",;"):
            node.expected("[x, y]")
        return route.points[read_next(node, route)].at
    named: dict[str, complex | None] = {name: ball.at for name, ball in position.balls.items()}
    named |= {point.kind: point.at for point in route.points if not point.number}
    return node.lookup(named | ({MOUSETRAP: 0j} if position.court.has_mousetrap else {}))


class ScenarioStep(NamedTuple):
    """A stroke as it is written. Where it is aimed depends on where the balls then lie."""

    written: Intent
    send: Node | None
    toward: Node | None
    swing: Swing | None  # how the mallet really moved, if not as it was meant
    expect: Expectation
    name: str
    told: Mapping[str, Node] | None = None  # the fields of a stroke that has `happened` in place of an aim

    def play(self, position: Position, engine: Engine = play_on_lawn) -> Stroke:
        if self.told:
            return judge_told(self.told, position)
        return play_stroke(position, self.intent(position), self.swing, engine)

    def report(self, position: Position) -> WitnessReport | None:
        """Return the stroke as a witness tells it, or None if it is aimed."""
        if self.told:
            return read_report(self.told, position)
        lapse = self.written
        return (
            WitnessReport(lapse.by, lapse.noticed_late, lapse.action)
            if lapse.action in ("pass", "touch")
            else None
        )

    def intent(self, position: Position) -> Intent:
        """Return the stroke as it is aimed. One that is told has no aim, and raises a `FileError`."""
        if self.told:
            self.told["happened"].fail("told.no-aim")
        if self.written.action != "strike" or position.turn is None:
            return self.written
        intent = self._placed(position)
        if self.toward is None:
            return intent
        ready = stance(position, intent)
        at = ready.spots[ready.striker]
        if refusal(position, intent):  # it is never played, so it does not matter if it has no direction
            spot = read_landmark(self.toward, position, ready.striker)
            return intent if spot is None else intent._replace(angle=bearing(spot - at))
        return intent._replace(angle=bearing(_way(self.toward, position, ready.striker, ready.striker, at)))

    def _placed(self, position: Position) -> Intent:
        intent, turn = self.written, as_played(position, self.written)[1]
        if not ((target := turn.croquet) and intent.croquet) or intent.place is not None:
            return intent
        at = position.spot(target)
        way = _way(self.send, position, turn.ball, target, at) if self.send else heading(intent.angle)
        return intent._replace(place=croquet_spot(position, target, way))


def _way(node: Node, position: Position, striker: str, ball: str, at: complex) -> complex:
    """Return the way from a `ball` that lies `at` to what the node names."""
    spot = read_landmark(node, position, striker)
    if spot is None:
        node.fail("scenario.not-on-lawn", ball=fold(node.text()))
    if abs(spot - at) < ROUNDING:
        node.fail("scenario.no-direction", at=show(at), ball=ball)
    return spot - at


class StepResult(NamedTuple):
    step: ScenarioStep
    stroke: Stroke
    mismatches: list[Mismatch]
    robust: bool | None = None  # None unless that was asked


class Scenario(NamedTuple):
    name: str
    start: Position
    steps: tuple[ScenarioStep, ...]
    edge: bool = False  # it tests a limit on purpose, so its rulings need not be robust

    def play(self, engine: Engine = play_on_lawn) -> Iterator[StepResult]:
        position = self.start
        for step in self.steps:
            stroke = step.play(position, engine)
            yield StepResult(step, stroke, step.expect.mismatches(stroke))
            position = stroke.after


def load_scenario(path: Path) -> Scenario:
    return read_scenario(read_yaml(path))


def other_kind_of_file(root: Node) -> Phrase | None:
    """Return what kind of file this is, if it is plainly one of our other formats."""
    keys = {fold(key) for key in root.value} if isinstance(root.value, dict) else set()
    kinds = (kind for key, kind in _OTHER_FILES.items() if key in keys)
    return None if "balls" in keys else next(kinds, None)


def read_scenario(root: Node, beside: Iterable[str] = ()) -> Scenario:
    """Return the scenario. Keys in `beside` are ignored, for a format that adds its own."""
    if kind := other_kind_of_file(root):
        root.fail("scenario.other-file", kind=kind)
    root.check_version(FORMAT)
    keys = (*SCENARIO_KEYS, *beside)
    start = read_position(root, beside=keys)
    top = non_null(root.fields((), keys))
    strokes = top["strokes"].items() if "strokes" in top else []
    if len(strokes) > MAX_STROKES:
        top["strokes"].fail("scenario.too-long", most=MAX_STROKES)
    name = top["name"].text() if "name" in top else ""
    steps = tuple(read_step(node, start) for node in strokes)
    return Scenario(name, start, steps, "edge" in top and top["edge"].flag())


def read_step(node: Node, start: Position) -> ScenarioStep:
    written = node.fields((), _STEP_KEYS)
    fields = non_null(written)
    expect = read_expectation(fields["expect"], start) if "expect" in fields else Expectation({})
    name = fields["name"].text() if "name" in fields else ""
    if "happened" in written:
        fields["happened"] = written["happened"]
        read_report(fields, start)  # so that a slip of the pen is found before any stroke is played
        return ScenarioStep(Intent(), None, None, None, expect, name, fields)
    intent = intent_from(fields)
    if intent.action == "strike":
        _check_aim(node, fields, start)
        if "distance" in fields:
            intent = intent._replace(speed=_speed_for(fields["distance"], start))
    swing = read_swing(fields["swing"]) if "swing" in fields else None
    if swing and swing.placing and not intent.croquet:
        fields["swing"].fail("stroke.placing")
    return ScenarioStep(
        intent,
        send=fields.get("send") or fields.get("toward"),
        toward=None if "angle" in fields else fields.get("toward") or fields.get("send"),
        swing=swing,
        expect=expect,
        name=name,
    )


def _check_aim(node: Node, fields: Mapping[str, Node], start: Position) -> None:
    for one, other in (("toward", "angle"), ("distance", "speed"), ("send", "from")):
        if one in fields and other in fields:
            fields[other].fail("scenario.not-both", one=one, other=other)
    if "send" in fields and "croquet" not in fields:
        fields["send"].fail("scenario.send")
    if not fields.keys() & {"toward", "angle", "send"}:
        node.fail("scenario.no-aim", key="send" if "croquet" in fields else "toward")
    if not fields.keys() & {"distance", "speed"}:
        node.fail("scenario.no-strength")
    for key in ("toward", "send"):
        if key in fields:
            read_landmark(fields[key], start, "red")


def _speed_for(node: Node, start: Position) -> float:
    turf, distance = start.turf, node.number(unit=METRES)
    longest = turf.distance(TOP_SPEED)
    if not 0 < distance <= longest:
        node.fail("scenario.distance", found=node.text().strip(), longest=longest, speed=TOP_SPEED)
    return min(turf.speed_for(distance), TOP_SPEED)


def scenario_data(played: Stroke | Position, name: str = "") -> dict[str, object]:
    """Return a scenario as data: a position alone, or one stroke with an `expect` that it meets."""
    head: dict[str, object] = {"format": FORMAT, "name": name} if name else {"format": FORMAT}
    if isinstance(played, Position):
        return head | position_data(played)
    step = told_data(played) if played.told else intent_data(played.intent)
    if played.has_erred:
        step["swing"] = swing_data(played.swing)
    return head | position_data(played.before) | {"strokes": [step | {"expect": expectation_data(played)}]}
