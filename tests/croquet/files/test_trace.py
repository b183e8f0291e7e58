import contextlib
import json
import random
from pathlib import Path

import pytest

from croquet_sim.common.errors import FileError
from croquet_sim.common.incremental import finish
from croquet_sim.croquet.files import trace_json
from croquet_sim.croquet.files.court import load_court, standard_court
from croquet_sim.croquet.files.report import report
from croquet_sim.croquet.files.scenario import load_scenario
from croquet_sim.croquet.files.trace import load_trace, loading_trace, save_trace, trace_bytes
from croquet_sim.croquet.files.verify import verifying
from croquet_sim.croquet.match import CroquetGame, Match, Player
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import RuleOptions, opening_position
from tests.matches import begun, conceded, edit, short_match, wander

TESTS = Path(__file__).parents[2]


@pytest.fixture
def path(tmp_path):
    save_trace(tmp_path / "a.json", short_match())
    return tmp_path / "a.json"


def round_trip(path, match):
    save_trace(path, match)
    return load_trace(path).match


def test_a_match_comes_back_equal_and_goes_on_to_the_last_bit(path):
    options = RuleOptions(calls=False, self_release=True)
    start = opening_position(standard_court(), options=options, plummers=11.5, first="black", red_home="east")
    match = begun(start=start, seed=2**63 - 1, best_of=3, guide="contact")
    match = wander(conceded(wander(match, 20)).next_game(), 20)
    loaded = round_trip(path, match)
    assert loaded == match
    assert loaded.score == {"red": 1, "black": 0}
    assert wander(loaded, 10) == wander(match, 10)


def test_two_hundred_strokes_of_doubles_take_under_500_kb(path):
    match = wander(begun(4), 200)
    assert round_trip(path, match) == match
    assert len(match.game.strokes) == 200
    assert path.stat().st_size < 500_000


def test_every_scenario_comes_back_equal_and_verifies(path):
    files = sorted((TESTS / "scenarios").glob("*/*.yaml"))
    assert len(files) > 100
    for file in files:
        scenario = load_scenario(file)
        match = Match({}, (CroquetGame(scenario.start, tuple(each.stroke for each in scenario.play())),), 0)
        path.write_bytes(trace_bytes(match))
        trace = load_trace(path)
        assert trace.match == match, file
        assert finish(verifying(trace)) is None, file


def test_a_trace_carries_its_own_court(path):
    court = load_court(TESTS / "scenarios" / "short-lawn.yaml")
    match = wander(begun(start=opening_position(court)), 5)
    assert round_trip(path, match).position.court == court != standard_court()


def test_a_stroke_that_starts_from_elsewhere_keeps_its_start(path):
    first = short_match().game.strokes[0]
    match = begun().with_stroke(first).with_stroke(first)
    assert round_trip(path, match) == match


def test_a_title_stays_text(path):
    save_trace(path, short_match(), ' "}],{0} <b>Ёж\0\n')
    assert load_trace(path).title == '"}],{0} <b>Ёж'


def test_skimming_gives_the_end_of_each_game(path):
    match = wander(conceded(wander(begun(best_of=3), 5)).next_game(), 4)
    save_trace(path, match)
    trace = finish(loading_trace(path, skim=True))
    assert trace.length == 10
    assert trace.strokes == [game.strokes[-1] for game in match.games]


def test_the_version_1_sample_opens():
    trace = load_trace(TESTS / "samples" / "trace-1.json")
    match, first = trace.match, trace.strokes[0]
    assert (trace.title, trace.length, trace.saved.timestamp()) == ("Version 1", 13, 1767225600)
    assert (match.seed, match.best_of, match.guide, match.score) == (7, 3, "contact", {"red": 1, "black": 0})
    assert match.players == {"red": Player("Ann", "human", "club"), "black": Player("Борис", "human", "club")}
    assert match.position.red_home == "east"
    assert first.ruling.has(Kind.HOOP_CALLED)
    assert first.shot.positions(0) == {"red": pytest.approx(-4.6)}
    assert [(event.kind, event.other) for event in first.shot.events] == [("cross", "west-outer")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_trace_saved_again_by_an_editor_reads_the_same(path, encoding):
    text = json.dumps(json.loads(path.read_bytes(), parse_int=float) | {"title": None}, indent=2)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_trace(path).match == short_match()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[1, 2]", "not a trace"),
        ('{"file": "a.yaml", "strokes": []}', "not a trace"),
        ("balls:\n  red: in-hand", "croquet-sim referee"),
        ('{"format": 4, "anything": 1}', "newer version"),
        ('{"format": 1, "format": 1}', "given twice"),
        ('{"format": 1,\n"games": [,]}', "line 2: column 11: not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "thousands of digits"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_a_trace_is_named(path, content, cause):
    path.write_text(content)
    with pytest.raises(FileError, match=cause):
        load_trace(path)


def test_a_trace_cut_off_anywhere_says_so(path):
    whole = path.read_bytes().rstrip()
    for length in range(len(whole) - 1, 0, -7):
        path.write_bytes(whole[:length])
        with pytest.raises(FileError, match=r"cut off|not UTF-8"):
            load_trace(path)


def test_a_huge_file_is_refused_unread(path, monkeypatch):
    monkeypatch.setattr(trace_json, "MAX_BYTES", 1000)
    with pytest.raises(FileError, match="limit of 1,000 bytes"):
        load_trace(path)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("speed", float("nan"), r"strokes\[1\].speed: expected a number, found 'nan'"),
        ("angle", 1e300, "angle: .* out of range"),
        ("swing.speed", 1e6, "swing.speed: .* out of range"),
        ("motion.red.0.1", float("inf"), r"motion.red\[1\]: expected a number, found 'inf'"),
        ("motion.red.0.3", 1e9, "out of range"),
        ("motion.red.1.7", 1e-300, "out of range"),
        ("motion.red.-1.0", 1e9, "out of range"),
        ("motion.red.-1.0", 100, "far off the lawn"),
        ("motion.red.-1.0", 0, "not in order of time"),
        ("motion.red", lambda path: path[:-1], "never comes to rest"),
        ("motion", lambda motion: {"black": motion["red"]}, "no motion"),
        ("events.0.1", "explode", "expected one of 'ball'"),
        ("ruling.balls.red.at", [50, 0], "balls.red.at"),
        ("ruling.findings", [], "at least one finding"),
        ("ruling.findings.1.kind", "roquet", "does not name the balls"),
        ("start", {"court": "other.yaml", "balls": {}}, "unknown key 'court'"),
    ],
)
def test_an_absurd_value_is_named_with_its_place(path, place, value, message):
    edit(path, f"games.0.strokes.0.{place}", value)
    with pytest.raises(FileError, match=message):
        load_trace(path)


def places(data, place=""):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield f"{place}{step}"
        yield from places(data[step], f"{place}{step}.")


def test_no_changed_value_gives_a_traceback(path):
    whole, rng = path.read_bytes(), random.Random(1)
    values = [None, True, -1, 0, 1e308, 10**400, "", "blue", "\ud800", [], [[]], {}, {"a": 1}]
    outcomes = set()
    for place in places(json.loads(whole)):
        for value in rng.sample(values, 2):
            path.write_bytes(whole)
            edit(path, place, value)
            with contextlib.suppress(FileError):
                trace = load_trace(path)
                json.dumps(report(path, trace.strokes, language="ru"), allow_nan=False)
                outcomes.add(finish(verifying(trace)) is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize("value", ["[],", "{},", "0,", '"a":'])
def test_a_trace_with_more_values_than_memory_allows_is_refused_unparsed(tmp_path, value):
    (path := tmp_path / "swollen.json").write_text('{"format":2,"games":[' + value * 2_000_000)
    with pytest.raises(FileError, match="more than the limit of 2,000,000 values"):
        load_trace(path)
