"""`FILE.py:FUNCTION` seats a bot of the user's own."""

import json
import sys
import textwrap
from pathlib import Path

import pytest

from croquet_sim.api.own_bot import MOST_REFUSALS, own_player
from croquet_sim.cli import main
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.match.selfplay import bot, nth_match, play_out

OPENS = 'return {"call": [{"hoop": 1}], "toward": {"hoop": 1}, "distance": 1.5}'
CONCEDES = 'if game.history:\n    return {"concede": True}\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))


def write_bot(body, top="", file="Mine.py"):
    Path(file).write_text(f"{top}\ndef Play(game):\n{textwrap.indent(body, '    ')}\n", "utf-8")
    return f"{file}:Play"


def selfplay(bots, *more):
    return main(["selfplay", "--bots", bots, "--language", "en", "--jobs", "1", *more])


def match_of(kind):
    return nth_match(standard_court(), [own_player(kind), bot("random")], 0, 0)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_it_plays_and_what_it_prints_keeps_out_of_the_json(capsys, jobs):
    Path("мои боты").mkdir()
    Path("мои боты", f"beside{jobs}.py").write_text("WORD = 'thinking'")
    top = f"import dataclasses, beside{jobs}\nprint(1)\n@dataclasses.dataclass\nclass Plan:\n    x: 'int'"
    kind = write_bot(f"print(beside{jobs}.WORD)\n{CONCEDES}{OPENS}", top, "мои боты/Mine.py")
    assert selfplay(f" {kind} ,RANDOM", "--games", "2", "--json", "--save", "out", "--jobs", jobs) == 0
    assert [game["winner"] for game in json.loads(capsys.readouterr().out)["games"]] == ["black", "black"]
    match = load_trace(Path("out/Mine_py_Play-random-seed0-1.json")).match
    assert match.player("red")[:3] == ("Mine.py:Play", "own", "club")
    assert match.strokes[0].intent.call[0].hoop == 1
    assert main(["replay", "out/Mine_py_Play-random-seed0-1.json", "--verify"]) == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised, at line 3, ZeroDivisionError: division by zero"),
        ("game.odds({})", "raised, at line 3, FileError: stroke"),
        ("raise SystemExit", "raised, at line 3, SystemExit"),
        ("return Play(game)", "RecursionError"),
        ("return (", "raised, at line 3, SyntaxError"),
        ("pass", "returned None"),
        ("return 'left' * 999", "returned 'leftleft"),
        ("return {'angel': 0}", "angel"),
        ("return {'angle': float('nan'), 'speed': 1}", "cannot be read: angle"),
        ("return {'happened': []}", "cannot be read: happened"),
        ("return {'angle': 0, 'speed': 1, 'swing': {'angle': 0, 'speed': 1}}", "not a player's to choose"),
        ("return {'concede': True, 'by': 'black'}", "not a player's to choose"),
        ("return {'call': [{'hoop': 5}], 'angle': 0, 'speed': 1}", f"refused {MOST_REFUSALS} times in a row"),
    ],
)
def test_one_that_fails_is_named_with_the_cause(capsys, body, cause):
    assert selfplay(f"{write_bot(body)},random", "--json") == 2
    out, err = capsys.readouterr()
    assert not out and "the bot Mine.py:Play " in err and cause in err and len(err) < 400


@pytest.mark.parametrize(
    "command",
    ["selfplay --bots easy,{}", "play --players human,{}", "host --bind 127.0.0.1 --players remote,{}"],
)
@pytest.mark.parametrize(("kind", "cause"), [("none.py:Play", "none.py"), ("Mine.py:play", "no function")])
def test_one_that_cannot_be_loaded_is_refused_before_anything_is_written(capsys, command, kind, cause):
    write_bot("pass")
    assert main([*command.format(kind).split(), "--save", "out"]) == 2
    err = capsys.readouterr().err
    assert f"{kind} cannot be loaded" in err and cause in err and not Path("out").exists()


@pytest.mark.parametrize(
    "command",
    [
        "selfplay --bots easy,Mine.py",
        "selfplay --bots easy,own",
        "selfplay --bots easy,Mine.py:",
        "cards selfplay --bots easy,Mine.py:Play",
    ],
)
def test_what_is_not_a_kind_is_a_usage_error(capsys, command):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert "is not one of" in capsys.readouterr().err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_failure_keeps_the_games_before_it_and_replaces_no_whole_one(capsys, jobs):
    kind = write_bot("assert not game.history or game.history[0].ball == 'red'\n" + CONCEDES + OPENS)
    Path("out").mkdir()
    save_trace(earlier := Path("out/Mine_py_Play-random-seed0-2.json"), match_of(kind))
    kept = earlier.read_bytes()
    assert selfplay(f"{kind},random", "--games", "2", "--save", "out", "--jobs", jobs) == 2
    assert load_trace(Path("out/Mine_py_Play-random-seed0-1.json")).match.winner == "black"
    stopped = Path("out/Mine_py_Play-random-seed0-2-stopped.json")
    assert load_trace(stopped).match.strokes and str(stopped) in capsys.readouterr().err
    assert earlier.read_bytes() == kept


def test_one_that_is_refused_is_asked_again():
    refused = "asked.append(1)\nif len(asked) < 3:\n    return {'croquet': 'free', 'angle': 0, 'speed': 1}\n"
    played = play_out(match_of(write_bot(refused + OPENS, "asked = []")), 1)
    assert not played.failure and played.match.strokes[0].intent.call


def test_it_plays_on_a_copy_that_does_not_foretell_its_error():
    stroke = OPENS.removeprefix("return ")
    match = match_of(write_bot(f"game.play({stroke})\ngame.save('peek.json')\n{OPENS}"))
    (real,), (peeked,) = play_out(match, 1).match.strokes, load_trace(Path("peek.json")).match.strokes
    assert real.intent == peeked.intent and real.swing != peeked.swing


def test_a_saved_game_never_runs_the_bot_that_it_names():
    match = match_of(kind := write_bot(OPENS))
    save_trace(Path("game.json"), match)
    write_bot(OPENS, "open('ran', 'w').close()")
    played = play_out(load_trace(Path("game.json")).match)
    assert f"{kind} is not seated" in str(played.failure) and not played.match.strokes
    assert not Path("ran").exists()
