import json
import re
from pathlib import Path

import pytest

from croquet_sim.common.errors import FileError
from croquet_sim.common.yaml_file import dump_yaml, parse_yaml
from croquet_sim.croquet.files.court import read_court
from croquet_sim.croquet.files.report import report
from croquet_sim.croquet.files.scenario import load_scenario, read_scenario, scenario_data
from croquet_sim.learn.drills.file import read_drill
from croquet_sim.referee.intent import Item

SAMPLES = Path(__file__).parents[2] / "samples"
BALLS = "balls: {red: {at: [2.2, 0], next: 6}, black: in-hand}\n"


def play(stroke):
    (played,) = read_scenario(parse_yaml(f"{BALLS}strokes:\n  - {{{stroke}}}", "a.yaml")).play()
    return played


def mismatches(expect):
    """Red runs hoop 6 as called, and stops at (3, 0)."""
    return play(f"call: [hoop: 6], angle: 0, distance: 0.8, expect: {{{expect}}}").mismatches


def test_the_sample_of_format_1_still_plays():
    assert [each.mismatches for each in load_scenario(SAMPLES / "scenario-1.yaml").play()] == [[]] * 7


def test_a_scenario_on_another_court_is_saved_with_that_court(tmp_path):
    (tmp_path / "yard.yaml").write_bytes((SAMPLES / "court-1.yaml").read_bytes())
    (tmp_path / "a.yaml").write_text(f"court: yard.yaml\n{BALLS}")
    start = load_scenario(tmp_path / "a.yaml").start
    assert (start.court.name, start.plummers) == ("Back yard", 7)
    assert read_scenario(parse_yaml(dump_yaml(scenario_data(start)), "elsewhere.yaml")).start == start


@pytest.mark.parametrize(
    "stroke", ["toward: [2.2, 2], distance: 1", "angle: 90, speed: 1.5456", "angle: -270, distance: 1"]
)
def test_aim_and_strength_can_each_be_given_two_ways(stroke):
    assert play(stroke).stroke.after.spot("red") == pytest.approx(2.2 + 1j, abs=0.01)


def test_a_refused_stroke_keeps_its_aim():
    stroke = play("call: [hoop: 7], toward: [2.2, 2], distance: 1").stroke
    assert (stroke.ruling.refused, stroke.intent.angle) == (True, 90)


@pytest.mark.parametrize("call", ["[hoop: 6, hoop: 7]", "[{Hoop: 06}, {hoop: 7}]", "{hoop: [6, 7]}"])
def test_a_call_can_be_written_several_ways(call):
    called = play(f"call: {call}, angle: 0, speed: 1").stroke.intent.call
    assert called == (Item("hoop", hoop=6), Item("hoop", hoop=7))


@pytest.mark.parametrize(
    "expect",
    [
        "",
        "rules: []",
        "rules: [24], rules_exactly: true",
        "rules_exactly: [§24]",
        "refused: no, turn: Red, strokes: 1, croquet: null, winner: null",
        "balls: {red: {at: [3.019, 0], next: 7, status: lawn, dead: false}, black: {at: null}}",
        "tolerance: 0.5, balls: {red: {at: [3.4, 0]}}",
        "text: ran hoop 6",
        "text: прошёл воротца 6",
        "events: [{kind: cross, ball: red, way: 1}]",
    ],
)
def test_an_expectation_that_is_met(expect):
    assert mismatches(expect) == []


@pytest.mark.parametrize(
    ("expect", "key"),
    [
        ("refused: true", "refused"),
        ("turn: null", "turn"),
        ("strokes: 2", "strokes"),
        ("croquet: black", "croquet"),
        ("winner: red", "winner"),
        ("rules: [20, 24]", "rules"),
        ("rules_exactly: []", "rules_exactly"),
        ("rules: [], rules_exactly: true", "rules_exactly"),
        ("balls: {red: {at: [3.015, 0.015]}}", "balls.red.at"),
        ("tolerance: 0.001, balls: {red: {at: [3.002, 0]}}", "balls.red.at"),
        ("balls: {red: {at: null}}", "balls.red.at"),
        ("balls: {black: {at: [0, 0]}}", "balls.black.at"),
        ("balls: {red: {next: far-peg}}", "balls.red.next"),
        ("balls: {red: {status: oil}}", "balls.red.status"),
        ("balls: {red: {dead: true}}", "balls.red.dead"),
        ("text: missed", "text"),
        ("events: [kind: cross, kind: cross]", "events"),
    ],
)
def test_an_expectation_that_is_not_met(expect, key):
    assert [mismatch.key for mismatch in mismatches(expect)] == [key]


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        *((f"angle: 0, speed: {speed}", f"{speed} is out of range") for speed in (0, -1, 12.1, "1e9")),
        *((f"angle: 0, distance: {far}", f"{far} is out of range") for far in (0, -1, 500)),
        ("angle: 0, speed: .nan", "expected a number, found '.nan'"),
        ("toward: [2.2, 0], speed: 1", "(2.2, 0) is the centre of red itself"),
        ("angle: 1e7, speed: 1", "'1e7' is out of range"),
        ("speed: 1", "no aim"),
        ("angle: 0", "no strength"),
        ("angle: 0, toward: [3, 0], speed: 1", "not both"),
        ("angle: 0, speed: 1, distance: 1", "not both"),
        ("send: [3, 0], speed: 1", "belongs to a croquet stroke"),
        ("angle: 0, distanse: 1", "did you mean 'distance'?"),
        ("pass: true, touch: true", "cannot be both"),
        ("pass: true, fault: push", "a fault belongs to a stroke"),
        ("pass: true, noticed: late", "say with 'by'"),
        ("call: [hoop 6]", "with a colon"),
        ("call: [hoop: far-peg]", "a peg needs no call"),
        ("call: [rocket: black]", "did you mean 'roquet'?"),
        ("call: [chain: [black]]", "a chain names two balls"),
        ("pass: true, expect: {strokse: 1}", "did you mean 'strokes'?"),
        ("pass: true, expect: {balls: {blue: {next: 1}}}", "unknown key 'blue'"),
        ("pass: true, expect: {rules: [30]}", "from 1 to 29"),
    ],
)
def test_a_bad_stroke_is_refused_with_its_place(stroke, cause):
    with pytest.raises(FileError, match=rf"line 3: strokes\[1\].*{re.escape(cause)}"):
        play(stroke)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 4\nwind: strong", "from a newer version"),
        ("teams: [[sage]]", "this is a card table, not a scenario"),
        ("name: cut off here", "'balls' is missing"),
        ("just some words", "expected keys and values"),
        (f"{BALLS}strokes: [{'pass: true, ' * 5001}]", "limit of 5,000 strokes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_scenario_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        read_scenario(parse_yaml(text, "a.yaml"))


def test_the_examples_in_the_manual_are_true():
    manual = (SAMPLES.parents[1] / "docs" / "formats.md").read_text("utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    scenario, told, court, drill = (parse_yaml(text, "a.yaml") for text in examples[:4])
    assert [each.mismatches for each in read_scenario(told).play()] == [[], []]
    played = list(read_scenario(scenario).play())
    assert [(each.stroke.ruling.refused, each.mismatches) for each in played] == [(False, [])] * 3
    shown = json.loads(re.findall(r"```json\n(.*?)```", manual, re.S)[0])
    printed = json.dumps(report("dispute.yaml", [played[0].stroke]))
    assert shown == json.loads(printed, parse_float=lambda number: round(float(number), 2))
    assert read_court(court).name == "Back yard"
    assert read_drill(drill).tries == 10
