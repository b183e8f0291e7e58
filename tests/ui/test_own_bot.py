"""A bot of the user's own in the window."""

import time

import pytest

from croquet_sim.api.own_bot import own_player
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Match, Player
from croquet_sim.match.saves import Autosave
from croquet_sim.referee.position import opening_position
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.shell.dialogs import Question


def until(driver, is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < deadline
        driver.tick(0.1)


@pytest.fixture
def failed(driver, tmp_path):
    """A game in which the person has passed and the bot has raised."""
    (tmp_path / "mine.py").write_text("def play(game):\n    return game.no_such_thing\n")
    players = {"red": Player(), "black": own_player(f"{tmp_path / 'mine.py'}:play")}
    match = Match.begin(opening_position(standard_court()), players, 1)
    driver.app.open(scene := PlayScene(driver.app, match, Autosave(also=tmp_path / "game.json")))
    driver.tick()
    driver.pass_turn()
    until(driver, lambda: isinstance(driver.scene, Question))
    assert "mine.py:play raised, at line 2, AttributeError" in driver.scene.text
    return scene.controller


def test_a_bot_that_has_been_mended_is_reloaded_and_plays_on(driver, failed, tmp_path):
    (tmp_path / "mine.py").write_text("def play(game):\n    return {'touch': True}\n")
    driver.key("enter")
    until(driver, lambda: len(driver.scene.area.match.strokes) == 2)
    assert failed.match.strokes[1].intent.action == "touch"


def test_the_game_is_kept_and_opens_without_running_the_bot(driver, failed, tmp_path):
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    driver.click("leave")
    saved = load_trace(tmp_path / "game.json").match
    assert len(saved.strokes) == 1
    driver.app.open(scene := PlayScene(driver.app, saved))
    until(driver, lambda: isinstance(driver.scene, Question))
    assert "mine.py:play is not seated" in driver.scene.text and not driver.has("again")
    driver.click("stand_in")
    until(driver, lambda: len(scene.area.match.strokes) > 1)
    assert scene.area.match.player("black").kind == "club" and not (tmp_path / "ran").exists()
