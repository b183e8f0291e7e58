"""A rated game has no help, and nothing but finishing it takes its loss away."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from croquet_sim import Game
from croquet_sim.common.resources import home
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.match import Player
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.match.saves import delete_save, latest_unfinished
from croquet_sim.players.history import rating_steps
from croquet_sim.players.rating import bot_ratings
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.position import RuleOptions
from tests.players.playing import ANNA, CLUB, Sitting, new_match, results


def outcomes():
    return [(result.won, result.left_at, result.bot_rating is not None) for result in results()]


def left_after(strokes, **terms):
    Sitting(new_match(rated=True, **terms)).passes(strokes).close()
    return latest_unfinished()


def test_the_controller_refuses_hints_undo_and_moves_for_the_bot():
    game = Sitting(new_match(rated=True)).passes(1)
    before = game.match
    assert Catalogue().words(game.request(0, "hint")) == "A rated game has no hints."
    assert Catalogue().words(game.request(0, "undo")) == "A rated game has no undo."
    for intent in (PASS, Intent(action="concede")):
        assert game.submit(1, CroquetMove(intent), game.version)
    assert game.match == before
    assert game.concedes("red").request(0, "undo") and game.match.winner == "black"
    game.close()


@pytest.mark.parametrize(
    ("players", "terms", "reason"),
    [
        ((ANNA._replace(hand="expert"), CLUB), {}, "no handicap"),
        ((ANNA, CLUB._replace(hand="beginner")), {}, "no handicap"),
        ((ANNA, Player("Boris")), {}, "one person against one bot"),
        ((ANNA, CLUB, CLUB, CLUB), {}, "one person against one bot"),
        ((ANNA, Player(kind="random")), {}, "one person against one bot"),
        ((ANNA, CLUB), {"plummers": 12.0}, "standard court"),
        ((ANNA, CLUB), {"options": RuleOptions(calls=False, self_release=True)}, "standard rules"),
    ],
)
def test_the_controller_does_not_rate_other_terms(players, terms, reason):
    game = Sitting(new_match(*players, rated=True, **terms)).passes().concedes("black")
    game.close()
    assert reason in game.told[0] and not game.match.is_rated and results() == []


def test_leaving_before_any_stroke_costs_nothing():
    assert left_after(0) is None and results() == []


def test_the_loss_stands_from_the_first_stroke_until_the_game_is_finished():
    game = Sitting(new_match(rated=True)).passes(1)
    assert outcomes() == [(False, 1, True)]
    game.passes(3).close()
    assert outcomes() == [(False, 4, True)] and rating_steps(results())[-1].after.value < 1500
    game = Sitting.resumed(latest_unfinished()).concedes("black")
    game.close()
    assert outcomes() == [(True, None, True)] and game.told == []
    assert results()[0].bot_rating == bot_ratings()["club"] == 1500
    step = game.recorder.rating_step(game.match)
    # g = 0.9876 and E = ½, so φ'² = 1 / (1 / (2.0148² + 0.06²) + g² / 4) = 2.041, and it gains φ'² g / 2.
    assert (step.before.value, round(step.after.value)) == (1500, 1675)


def test_deleting_the_save_or_starting_another_game_keeps_the_loss():
    delete_save(left_after(2))
    earlier = left_after(3)
    Sitting(new_match(rated=True)).passes().concedes("black").close()
    assert outcomes() == [(False, 2, True), (False, 3, True), (True, None, True)]
    Sitting.resumed(earlier).concedes("black").close()
    assert outcomes() == [(False, 2, True), (True, None, True), (True, None, True)]


def test_a_killed_program_leaves_the_loss_and_a_game_to_continue():
    code = (
        "import os; from tests.players.playing import *\n"
        "Sitting(new_match(rated=True)).passes(4).autosave.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 9
    assert outcomes() == [(False, 1, True)]
    Sitting.resumed(latest_unfinished()).concedes("black").close()
    assert outcomes() == [(True, None, True)]


def test_a_kill_just_after_the_loss_is_entered_leaves_a_game_to_continue():
    code = (
        "import os, time; from tests.players.playing import *\n"
        "from croquet_sim.players.recording import RecordWriter as Writer\n"
        "add, write = Writer.add, Autosave._write\n"
        "Writer.add = lambda *given, **more: (add(*given, **more), os._exit(9))\n"
        "Autosave._write = lambda *given: (time.sleep(0.3), write(*given))\n"
        "Sitting(new_match(rated=True)).passes(1)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 9
    assert outcomes() == [(False, 1, True)]
    Sitting.resumed(latest_unfinished()).concedes("black").close()
    assert outcomes() == [(True, None, True)]


@pytest.mark.parametrize("finish", [False, True])
def test_an_earlier_copy_of_the_save_cannot_win_the_game_back(tmp_path, finish):
    path = left_after(2)
    shutil.copy(path, tmp_path / "copy")
    game = Sitting.resumed(path).passes()
    (game.concedes("red") if finish else game).close()
    game = Sitting.resumed(Path(shutil.copy(tmp_path / "copy", path))).concedes("black")
    game.close()
    assert "earlier copy" in game.told[0] and outcomes() == [(False, None if finish else 4, True)]


@pytest.mark.parametrize(
    ("old", "new"),
    [('"rated":true', '"rated":false'), ('"kind":"club","hand":"club"', '"kind":"easy","hand":"beginner"')],
)
def test_a_save_with_other_terms_cannot_replace_the_loss(old, new):
    path = left_after(2)
    path.write_text(path.read_text().replace(old, new))
    Sitting.resumed(path).concedes("black").close()
    assert outcomes() == [(False, 2, True)]


def test_a_copy_from_between_two_games_cannot_start_the_second_again(tmp_path):
    Sitting(new_match(rated=True, best_of=3)).passes().concedes("black").close()
    shutil.copy(path := latest_unfinished(), tmp_path / "copy")
    game = Sitting.resumed(path)
    game.request(0, "next")
    game.passes().close()
    game = Sitting.resumed(Path(shutil.copy(tmp_path / "copy", path)))
    game.request(0, "next")
    game.passes().concedes("black").close()
    assert "earlier copy" in game.told[0] and outcomes() == [(True, None, True), (False, 2, True)]


def test_a_second_window_gets_no_second_try():
    path = left_after(2)
    first, second = Sitting.resumed(path), Sitting.resumed(path)
    second.concedes("black").close()
    assert "another window" in second.told[0] and outcomes() == [(False, 2, True)]
    first.concedes("black").close()
    assert outcomes() == [(True, None, True)]


def test_each_game_of_a_match_and_of_a_rematch_is_rated():
    game = Sitting(new_match(rated=True, best_of=3))
    for request in ("next", "rematch"):
        assert game.passes().concedes("red").request(0, request) is None
    game.passes(1).close()
    assert outcomes() == [(False, None, True), (False, None, True), (False, 1, True)] and game.told == []


def test_a_game_whose_loss_cannot_be_written_is_not_rated():
    home().mkdir()
    (home() / "record.jsonl").write_text('{"format": 3}\n')
    game = Sitting(new_match(rated=True)).passes(1)
    assert not game.match.is_rated and "This game is not rated" in game.told[-1]
    game.concedes("black").close()
    assert (home() / "record.jsonl").read_text() == '{"format": 3}\n'


def test_a_win_that_cannot_be_written_at_once_is_written_later():
    path, record = left_after(2), home() / "record.jsonl"
    record.rename(home() / "kept")
    record.write_text('{"format": 3}\n')
    game = Sitting.resumed(path).concedes("black")
    assert game.match.is_rated and game.recorder.rating_step(game.match) is None
    (home() / "kept").replace(record)
    game.close()
    assert outcomes() == [(True, None, True)]


def test_a_game_that_a_program_has_changed_is_no_longer_rated():
    game = Game.load(path := left_after(2))
    game.play({"pass": True})
    game.save(path)
    Sitting.resumed(path).concedes("black").close()
    assert outcomes() == [(False, 2, True)]


def test_new_rated_games_limit_the_dead_ball_and_one_saved_without_that_is_still_rated():
    assert new_match(rated=True).position.options.dead_ball_limit
    game = Sitting(new_match(rated=True, options=RuleOptions(self_release=True))).passes().concedes("black")
    game.close()
    assert outcomes() == [(True, None, True)]
