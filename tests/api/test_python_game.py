"""`croquet_sim.Game`, beyond the manual's examples."""

import json
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml

from croquet_sim import Game
from croquet_sim.cli import main

AT_HOOP_6 = {"balls": {"red": {"at": [2.0, 0.0], "next": 6}, "black": {"status": "in-hand"}}}
HOOP_6 = {"call": [{"hoop": 6}], "toward": [2.5, 0], "distance": 1.1}
LAST_PEG = {"balls": {"red": {"at": [-4.5, 0], "next": "home-peg"}, "black": {"at": [0, 2]}}}
SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_new_game_is_singles_from_the_start():
    game = Game()
    assert (game.turn, game.strokes, game.croquet, game.winner, game.history) == ("red", 1, None, None, [])
    assert game.balls == dict.fromkeys(("red", "black"), (None, 1, "in-hand", False))


def test_a_ruling_is_the_entry_that_the_referee_command_prints(tmp_path, capsys):
    path = tmp_path / "a.yaml"
    path.write_text(yaml.safe_dump(AT_HOOP_6 | {"strokes": [HOOP_6]}))
    main(["referee", str(path), "--json"])
    game = Game(path)
    assert [game.play(HOOP_6).to_json()] == json.loads(capsys.readouterr().out)["strokes"]
    assert game.balls["red"].at == pytest.approx((3.1, 0))


def test_a_forbidden_stroke_is_refused_and_changes_nothing():
    game = Game(AT_HOOP_6)
    ruling = game.play(HOOP_6 | {"call": [{"hoop": 7}]})
    assert (ruling.refused, ruling.rules, game.history) == (True, [20], [])
    assert game.position() == Game(AT_HOOP_6).position()


@pytest.mark.parametrize(
    ("stroke", "key"),
    [
        *(({"angle": 0, "speed": speed}, "speed") for speed in (-2, 0, math.nan, "fast", [1, 2], True)),
        ({"angle": 0, "distnace": 1}, "distnace"),
        ({"toward": [2.0, 0.0], "distance": 1}, "toward"),
        ({"call": [{"hoop": "six"}], "angle": 0, "speed": 1}, "hoop"),
        ("hoop 6", "stroke"),
        (None, "stroke"),
    ],
)
def test_a_stroke_that_cannot_be_read_names_its_key(stroke, key):
    game = Game(AT_HOOP_6)
    for call in (game.play, game.odds):
        with pytest.raises(ValueError, match=key):
            call(stroke)
    assert game.history == []


@pytest.mark.parametrize(
    ("call", "word"),
    [
        (lambda: Game({"balls": {"red": {"at": [9, 9]}, "black": {}}}), "balls.red.at"),
        (lambda: Game({}), "balls"),
        (lambda: Game(5), "position"),
        (lambda: Game("no such file.yaml"), "no such file"),
        (lambda: Game(hand="steady"), "hand"),
        (lambda: Game(seed=1.5), "seed"),
        (lambda: Game().suggest("best"), "level"),
        (lambda: Game().undo(), "no stroke"),
        (lambda: Game().save(None), "path"),
        (lambda: Game.load(SAMPLES / "scenario-1.yaml"), "scenario"),
    ],
)
def test_a_bad_argument_is_named(call, word):
    with pytest.raises(ValueError, match=word):
        call()


def test_numpy_values_and_tuples_serve_as_numbers():
    ruling = Game(AT_HOOP_6).play(HOOP_6 | {"toward": np.array([2.5, 0]), "distance": np.float32(1.1)})
    assert ruling.rules == [24]


def test_a_referee_may_declare_a_fault_and_a_stroke_out_of_turn():
    assert Game(AT_HOOP_6).play(HOOP_6 | {"fault": "push"}).rules == [11, 12]
    assert Game(AT_HOOP_6).play({"by": "black", "angle": 180, "distance": 1}).rules == [8]


def test_the_seed_fixes_the_hands_errors_and_undo_does_not_reroll_them():
    game = Game(AT_HOOP_6, hand="club", seed=7)
    first = game.play(HOOP_6)
    assert game.undo() == first == game.play(HOOP_6)
    assert first != Game(AT_HOOP_6, hand="club", seed=8).play(HOOP_6)


def test_the_odds_are_those_of_the_hand():
    far = {"balls": {"red": {"at": [1.7, 0.0], "next": 6}, "black": {}}}
    stroke = HOOP_6 | {"distance": 1.4}
    assert Game(far).odds(stroke).made == 1
    assert Game(far, hand="club").odds(stroke).made == pytest.approx(0.94, abs=0.03)


def test_after_the_win_strokes_are_refused_and_undo_still_works():
    game = Game(LAST_PEG)
    game.play({"toward": [-5, 0], "distance": 1})
    assert (game.winner, game.turn, game.strokes, game.balls["red"].next) == ("red", None, 0, None)
    assert game.play({"pass": True}).refused
    assert Game(game.position()).winner == "red"
    with pytest.raises(ValueError, match="over"):
        game.suggest("club")
    game.undo()
    assert game.turn == "red"


def test_every_position_of_a_whole_game_comes_back_and_the_trace_verifies(tmp_path):
    game = Game(hand="expert", seed=3)
    while game.winner is None:
        assert not game.play(json.loads(json.dumps(game.suggest("club")))).refused
        again = Game(json.loads(json.dumps(game.position())))
        assert (again.position(), again.balls, again.turn) == (game.position(), game.balls, game.turn)
    game.save(tmp_path / "game.json")
    assert Game.load(str(tmp_path / "game.json")).history == game.history
    assert main(["replay", str(tmp_path / "game.json"), "--verify"]) == 0


def test_a_loaded_game_goes_on_as_it_would_have(tmp_path):
    game = Game(AT_HOOP_6, hand="club", seed=5)
    game.play(HOOP_6)
    game.save(tmp_path / "game.json")
    stroke = {"angle": 90, "distance": 1}
    assert Game.load(tmp_path / "game.json").play(stroke) == game.play(stroke)


def test_it_draws_its_balls_with_north_up():
    svg = ElementTree.fromstring(Game(LAST_PEG)._repr_svg_())
    balls = {each.get("fill"): (each.get("cx"), each.get("cy")) for each in svg}
    assert (balls["red"], balls["black"]) == (("-4500", "0"), ("0", "-2000"))


MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
BOT, CARD_TEST = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_the_manuals_card_test_passes():
    exec(CARD_TEST, names := {})
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    test()


@pytest.mark.parametrize(
    ("position", "ball", "makes"),
    [
        ("balls: {red: {}, black: {}}\nturn: black", "black", 1),
        ("balls: {red: {at: [-4.5, 0.3], next: home-peg}, black: {}}", "red", "home-peg"),
        (
            "balls: {red: {at: [0, 2], next: 6}, black: {at: [2, 0], next: 6}}\n"
            "turn: {ball: red, strokes: 2, croquet: black}",
            "red",
            6,
        ),
    ],
)
def test_the_manuals_bot_makes_an_easy_point(position, ball, makes):
    exec(BOT, names := {})
    game = Game(yaml.safe_load(position))
    while game.turn == ball and game.balls[ball].next == makes:
        assert not game.play(names["play"](game)).refused
    assert game.balls[ball].next != makes
