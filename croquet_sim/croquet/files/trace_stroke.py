"""One stroke as a trace stores it. The intent and the position have the keys of a scenario."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from croquet_sim.common.errors import FileError, error_message
from croquet_sim.common.node import Node
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.court_checks import MAX_LAP
from croquet_sim.croquet.files.intent import (
    INTENT_KEYS,
    call_data,
    intent_data,
    intent_from,
    read_call,
    read_swing,
    swing_data,
)
from croquet_sim.croquet.files.position import (
    OPTION_KEYS,
    POSITION_KEYS,
    options_data,
    position_data,
    read_position,
)
from croquet_sim.croquet.files.told import judge_told, told_data
from croquet_sim.croquet.files.trace_shot import ShotReader, shot_data
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.court import Court
from croquet_sim.referee.findings import LAST_PARAGRAPH, Finding, Kind, Ruling
from croquet_sim.referee.position import ORDER, Position
from croquet_sim.referee.readings import OURS
from croquet_sim.referee.strokes import MOST_STROKES
from croquet_sim.referee.words import sentence

_AT_THE_PEG = (Kind.STAKED, Kind.FINISHED)

FINDING_NAMES = {
    Kind.GAME_OVER: "game-over", Kind.NOT_IN_PLAY: "not-in-play",
    Kind.MOUSE_MAY_NOT_PLAY: "mouse-may-not-play", Kind.BAD_START: "bad-start",
    Kind.NOT_IN_HAND: "not-in-hand", Kind.CROQUET_MISSING: "croquet-missing",
    Kind.CROQUET_NOT_DUE: "croquet-not-due", Kind.BAD_CROQUET_SPOT: "bad-croquet-spot",
    Kind.NO_FOOT_STROKE: "no-foot-stroke", Kind.HELD_BALL_CALLED: "held-ball-called",
    Kind.CALL_FROM_OIL: "call-from-oil", Kind.CALL_FROM_MOUSETRAP: "call-from-mousetrap",
    Kind.CALLED_TWICE: "called-twice", Kind.OIL_NOT_LAST: "oil-not-last", Kind.ROVER_IN_OIL: "rover-in-oil",
    Kind.NOT_ON_LAWN: "not-on-lawn", Kind.TOUCH_OF_ITSELF: "touch-of-itself",
    Kind.HOOP_NOT_DUE: "hoop-not-due", Kind.NO_HOOP_LEFT: "no-hoop-left",
    Kind.DRIVE_NOT_PARTNER: "drive-not-partner", Kind.DRIVE_OF_MOUSE: "drive-of-mouse",
    Kind.DRIVE_WITHOUT_HOOP: "drive-without-hoop", Kind.STAKE_NOT_OPPONENT: "stake-not-opponent",
    Kind.RELEASE_NOT_MOUSE: "release-not-mouse", Kind.ROQUET_NOT_FIRST: "roquet-not-first",
    Kind.ROQUET_WITH_HOOP: "roquet-with-hoop", Kind.ROQUET_IN_CROQUET: "roquet-in-croquet",
    Kind.ROQUET_BY_LAMB: "roquet-by-lamb", Kind.ROQUET_BY_DEAD: "roquet-by-dead",
    Kind.ROQUET_WITHOUT_HOOP: "roquet-without-hoop", Kind.ROQUET_OF_NOTHING: "roquet-of-nothing",
    Kind.ROQUET_OF_LAMB: "roquet-of-lamb", Kind.ROQUET_OF_DEAD: "roquet-of-dead",
    Kind.ROQUET_OF_OIL: "roquet-of-oil", Kind.ROQUET_OF_MOUSE: "roquet-of-mouse",
    Kind.ROQUET_TOO_NEAR: "roquet-too-near", Kind.ROQUET_OF_TOUCHED: "roquet-of-touched",
    Kind.ROQUET_AGAIN: "roquet-again", Kind.BAD_SPEED: "bad-speed", Kind.BAD_ANGLE: "bad-angle",
    Kind.BAD_PLACE: "bad-place", Kind.BAD_ROLL: "bad-roll",
    Kind.PUSH: "push", Kind.SIDE: "side", Kind.HANDLE: "handle",
    Kind.OTHER_BALL: "other-ball", Kind.WRONG_WAY: "wrong-way", Kind.LEFT_OIL_FORWARD: "left-oil-forward",
    Kind.LEFT_MOUSETRAP_FORWARD: "left-mousetrap-forward", Kind.UPROOTED: "uprooted",
    Kind.HOOP_CALLED: "hoop-called", Kind.HOOP_RUN: "hoop-run", Kind.HOOP_UNCALLED: "hoop-uncalled",
    Kind.HOOP_KNOCKED: "hoop-knocked", Kind.HOOP_UNDUE: "hoop-undue", Kind.WRONG_DIAGONAL: "wrong-diagonal",
    Kind.FAR_PEG: "far-peg", Kind.DRIVEN: "driven", Kind.MOUSE_FREED: "mouse-freed",
    Kind.MOUSE_FREED_THROUGH: "mouse-freed-through", Kind.CALL_UNMET: "call-unmet",
    Kind.CALL_OUT_OF_ORDER: "call-out-of-order", Kind.CALL_SPOILT: "call-spoilt", Kind.ROQUET: "roquet",
    Kind.ROQUET_MISSED: "roquet-missed", Kind.ROQUET_INDIRECT: "roquet-indirect",
    Kind.ROQUET_SPOILT: "roquet-spoilt", Kind.NO_CROQUET: "no-croquet", Kind.CHAINED: "chained",
    Kind.FREE_STROKE: "free-stroke", Kind.FREE_STROKE_UNMOVED: "free-stroke-unmoved",
    Kind.FREE_STROKE_OF_ROVER: "free-stroke-of-rover", Kind.FOOT_STROKE: "foot-stroke",
    Kind.FOOT_SLIPPED: "foot-slipped", Kind.KILLED: "killed", Kind.STAKED: "staked",
    Kind.FINISHED: "finished", Kind.OPENING_FAILED: "opening-failed", Kind.PUT_BACK: "put-back",
    Kind.MOVED_ASIDE: "moved-aside", Kind.OUT: "out", Kind.IN_OIL: "in-oil", Kind.MOUSE: "mouse",
    Kind.OUT_OF_OIL: "out-of-oil", Kind.SELF_RELEASED: "self-released", Kind.PASSED: "passed",
    Kind.TOUCHED: "touched", Kind.OUT_OF_TURN: "out-of-turn", Kind.OUT_OF_TURN_LATE: "out-of-turn-late",
    Kind.WON: "won", Kind.CONCEDED: "conceded", Kind.NOTHING: "nothing", Kind.SIDE_EXIT: "side-exit",
    Kind.ROVER: "rover", Kind.ALIVE: "alive", Kind.MOUSE_SKIPPED: "mouse-skipped",
    Kind.FORFEIT_SKIPPED: "forfeit-skipped", Kind.CROQUET_DUE: "croquet-due",
    Kind.EXTRA_STROKES: "extra-strokes", Kind.STROKES_LEFT: "strokes-left", Kind.NEXT_TURN: "next-turn",
    Kind.ROQUET_AFTER_FAR_PEG: "roquet-after-far-peg", Kind.HOOP_AFTER_ROQUET: "hoop-after-roquet",
    Kind.HOOP_WHILE_LIFTED: "hoop-while-lifted", Kind.PARTNER_SPARED: "partner-spared",
    Kind.ROQUET_FORBIDDEN: "roquet-forbidden", Kind.DEAD_TOO_LONG: "dead-too-long",
}  # fmt: skip
_KINDS = {name: kind for kind, name in FINDING_NAMES.items()}
_STATE_KEYS = ("balls", "turn", "forfeits", "winner", "guessed")  # the rest holds for a whole game
_START_KEYS = tuple(key for key in POSITION_KEYS if key != "court")
_SHOT_KEYS = ("events", "motion")
_STROKE_KEYS = (*INTENT_KEYS, "start", "swing", "hand_error", "swung", "happened")


def findings_in_format_1(ruling: Ruling) -> tuple[Finding, ...]:
    """Return the findings without what format 1 did not explain: readings, and who staked a ball."""
    return tuple(
        finding._replace(reading="", other="" if finding.kind in _AT_THE_PEG else finding.other)
        for finding in ruling.findings
        if finding.kind not in (Kind.HOOP_WHILE_LIFTED, Kind.PARTNER_SPARED)
    )


def rules_in_format_1(ruling: Ruling) -> list[int]:
    """Return the paragraphs as format 1 cited them, with none for a side exit from the mousetrap."""
    cited = tuple(finding for finding in ruling.findings if finding.kind is not Kind.SIDE_EXIT)
    return ruling._replace(findings=cited).rules


class StoredClaims(NamedTuple):
    """What a trace says of a stroke beyond the `Stroke` itself. Only verification reads it."""

    rules: list[int]
    hand_error: tuple[float, float]  # the swing less the intent: degrees, m/s


def stored_claims(stroke: Stroke) -> StoredClaims:
    intent, swing = stroke.intent, stroke.swing
    return StoredClaims(stroke.ruling.rules, (swing.angle - intent.angle, swing.speed - intent.speed))


def game_terms_data(position: Position) -> dict[str, object]:
    """Return what holds for a whole game, beside the court. Defaults are written out too."""
    options = options_data(position.options)
    return {"lawn_speed": position.plummers, "red_home": position.red_home, "options": options}


def stroke_data(stroke: Stroke, previous: Position) -> dict[str, object]:
    """Return the stroke as data. `previous` is where the stroke before it left the game."""
    before, said = stroke.before, stored_claims(stroke)
    data = told_data(stroke) if stroke.told else intent_data(stroke.intent)
    if before is not previous and before != previous:
        data["start"] = position_data(before, before.court)
    if any(said.hand_error) or stroke.swing.placing:
        data["swing"] = swing_data(stroke.swing)
        data["hand_error"] = [round(error, 6) for error in said.hand_error]
    if stroke.swung:
        data["swung"] = True
    after = position_data(stroke.after, before.court)
    ruling = {"rules": said.rules, "findings": [_finding_data(each) for each in stroke.ruling.findings]}
    data["ruling"] = ruling | {key: after[key] for key in _STATE_KEYS if key in after}
    return data | (shot_data(stroke.shot) if stroke.shot else {})


def _finding_data(finding: Finding) -> dict[str, object]:
    item = call_data((finding.item,))[0] if finding.item else None
    data = {"kind": FINDING_NAMES[finding.kind], "ball": finding.ball, "other": finding.other}
    details = {"hoop": finding.hoop, "strokes": finding.strokes, "item": item, "reading": finding.reading}
    return {key: value for key, value in (data | details).items() if value}


def read_strokes(
    listed: list[Any], start: Position, file: str, place: str, skim: bool
) -> Iterator[tuple[Stroke, StoredClaims]]:
    """Yield the strokes, each starting where the last one ended. With `skim`, yield only the last."""
    position, shots = start, ShotReader(file, start.court, start.balls)
    first = max(len(listed) - 1, 0) if skim else 0
    if first:
        ruling = _fields(listed[first - 1], file, f"{place}[{first}]")["ruling"]
        position = _read_ruling(ruling, start)[0].position
    for number, data in enumerate(listed[first:], first + 1):
        fields = _fields(data, file, f"{place}[{number}]")
        stroke, said = _read_stroke(fields, position)
        if data.keys() & _SHOT_KEYS:
            shot = shots.read(data.get("events"), data.get("motion"), f"{place}[{number}]")
            missing = {stroke.striker, *stroke.before.spots()} - shot.motion.keys()
            if missing or stroke.told or stroke.intent.action != "strike":
                raise FileError(file, error_message("trace.other-motion"), place=f"{place}[{number}]")
            stroke = stroke._replace(shot=shot)
        position = stroke.after
        yield stroke, said


def _fields(data: object, file: str, place: str) -> dict[str, Node]:
    """Return a stroke's fields, except those of its shot."""
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key not in _SHOT_KEYS}
    return Node.of(data, file, place).fields(("ruling",), _STROKE_KEYS)


def _read_stroke(fields: dict[str, Node], previous: Position) -> tuple[Stroke, StoredClaims]:
    before = read_start(fields["start"], previous.court) if "start" in fields else previous
    if before.balls.keys() != previous.balls.keys():
        fields["start"].fail("trace.other-balls")
    ruling, rules = _read_ruling(fields["ruling"], before)
    if "happened" in fields:
        return judge_told(fields, before)._replace(ruling=ruling), StoredClaims(rules, (0.0, 0.0))
    intent = intent_from(fields)
    error = fields["hand_error"].point() if "hand_error" in fields else (0.0, 0.0)
    swing = (
        read_swing(fields["swing"], struck=False) if "swing" in fields else Swing(intent.angle, intent.speed)
    )
    swung = "swung" in fields and fields["swung"].flag()
    return Stroke(before, intent, swing, None, ruling, swung), StoredClaims(rules, error)


def read_start(node: Node, court: Court) -> Position:
    """Return a position on the trace's own court. It may not name another file."""
    return read_position(Node(node.fields(("balls",), _START_KEYS), node.file, None, node.place), court)


def _read_ruling(node: Node, before: Position) -> tuple[Ruling, list[int]]:
    fields = node.fields(("rules", "findings", "balls"), _STATE_KEYS)
    rules = [each.integer(0, LAST_PARAGRAPH) for each in fields.pop("rules").items()]
    findings = tuple(_read_finding(each, before) for each in fields.pop("findings").items())
    if not findings:
        node.fail("trace.no-findings")
    state = Node(Node.of(game_terms_data(before), node.file).entries() | fields, node.file, None, node.place)
    after = read_position(state, before.court)
    if after.balls.keys() != before.balls.keys():
        fields["balls"].fail("trace.other-balls")
    return Ruling(after, findings), rules


def _read_finding(node: Node, before: Position) -> Finding:
    """Return a finding. One that cannot be put into words is refused here, before it is shown."""
    fields = node.fields(("kind",), ("ball", "other", "hoop", "strokes", "item", "reading"))
    items = read_call(fields["item"]) if "item" in fields else ()
    finding = Finding(
        fields["kind"].lookup(_KINDS),
        ball=fields["ball"].choice(ORDER) if "ball" in fields else "",
        other=fields["other"].choice(ORDER) if "other" in fields else "",
        hoop=fields["hoop"].integer(0, 2 * MAX_LAP) if "hoop" in fields else 0,
        strokes=fields["strokes"].integer(0, MOST_STROKES) if "strokes" in fields else 0,
        item=items[0] if items else None,
        reading=fields["reading"].choice((OURS, *OPTION_KEYS)) if "reading" in fields else "",
    )
    try:
        for language in LANGUAGES:
            sentence(Catalogue(language), before, finding)
    except KeyError:
        node.fail("trace.finding")
    return finding
