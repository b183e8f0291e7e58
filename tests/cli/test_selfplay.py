import json

import pytest

from croquet_sim.cli import main, selfplay
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.referee.findings import Kind


@pytest.fixture
def run(capsys):
    def play(arguments, *more):
        assert main(["selfplay", *arguments.split(), *map(str, more)]) == 0
        return capsys.readouterr().out

    return play


def test_the_parser_offers_what_there_is():
    assert ("random", *BOT_LEVELS) == selfplay.BOT_KINDS


def test_the_json_tells_of_the_games_that_were_saved_whatever_the_number_of_processes(run, tmp_path):
    folder = tmp_path / "новая папка"
    told = json.loads(run("--bots random,club --games 2 --seed 3 --json --jobs 2 --save", folder))
    assert json.loads(run("--bots Random,CLUB --games 2 --seed 3 --json --jobs 1"))["games"] == told["games"]
    assert 0 <= told["think_seconds"]["median"] < told["think_seconds"]["max"]
    games = [load_trace(path).match.game for path in sorted(folder.iterdir())]
    assert [game.start.turn.ball for game in games] == ["red", "black"]
    assert told["games"] == [
        {
            "winner": "black",
            "strokes": len(game.strokes),
            "turns": 1 + sum(stroke.ruling.has(Kind.NEXT_TURN) for stroke in game.strokes),
        }
        for game in games
    ]


def test_a_game_is_stopped_at_a_thousand_strokes(run):
    lines = run("--bots random,random,random,random --language en").splitlines()
    assert lines[:3] == [
        "Game 1 of 1: stopped with no winner after 1000 strokes",
        "Red and Yellow (random, random): 0 wins of 1 (0%)",
        "Black and Blue (random, random): 0 wins of 1 (0%)",
    ]


def test_the_report_in_russian(run):
    lines = run("--bots club,random --language ru").splitlines()
    assert lines[0].startswith("Партия 1 из 1: победа красного, ")
    assert lines[1] == "Красный (club): 1 победа из 1 (100%)"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots club", "give 2 or 4 players, not 1"),
        (
            "--bots club,human",
            "'human' is not one of random, easy, casual, keen, club, veteran, expert, master",
        ),
        ("--bots club,easy --games 0", "0 is not from 1 to 100,000"),
        ("--bots club,easy --jobs many", "'many' is not a whole number"),
    ],
)
def test_bad_usage_is_named(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["selfplay", *arguments.split()])
    assert stop.value.code == 2 and cause in capsys.readouterr().err


def test_a_file_where_the_folder_should_be_is_refused_and_left_alone(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["selfplay", "--bots", "club,random", "--json", "--save", str(tmp_path / "notes")]) == 2
    out, err = capsys.readouterr()
    assert (out, (tmp_path / "notes").read_text()) == (
        "",
        "mine",
    ) and "notes: this is a file, not a folder" in err
