"""Rated games, the record's page and exported files, through the window."""

import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image

from croquet_sim.common.incremental import finish
from croquet_sim.common.resources import home
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Player
from croquet_sim.learn.drills.file import shipped_drills
from croquet_sim.match.saves import latest_unfinished
from croquet_sim.players.profiles import add_profile
from croquet_sim.players.rated_games import RATED_OPTIONS
from croquet_sim.players.record_file import RECORD
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.record.graphs import DataPoint, thinned
from croquet_sim.ui.replay.actions import branch
from croquet_sim.ui.replay.export import NAMES_HEIGHT, exporting
from croquet_sim.ui.replay.viewer import ViewerScene
from croquet_sim.ui.shell.exported import tell_where
from tests.players.playing import results
from tests.ui.learn.pupil import visit
from tools.bench.record_benchmark import made_up

SAMPLES = Path(__file__).parents[1] / "samples"
BOTH_LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


def set_up(driver, monkeypatch, *clicks):
    monkeypatch.setattr("croquet_sim.ui.setup.starting.toss", lambda seed: "red")
    driver.app.open(MenuScene(driver.app))
    driver.click("play")
    driver.fill("red.name", "Anna")
    for name in clicks:
        driver.click(name)


def concede(driver):
    for name in ("menu", "concede", "confirm"):
        driver.click(name)
    while not driver.has("rematch"):
        driver.tick(1)
    return driver.scene.area.phase


@BOTH_LANGUAGES
def test_a_rated_game_from_set_up_to_its_rating(driver, monkeypatch, language):
    driver.speak(language)
    set_up(driver, monkeypatch, "black.kind.club", "terms", "red.hand.none", "calls", "rated")
    assert driver.cut_short() == [] and not any(map(driver.has, ("red.hand", "calls", "house_rules")))
    driver.click("done")
    assert driver.control("garden.yard").click is None
    driver.click("start")
    match = driver.scene.controller.match
    assert match.is_rated and match.position.options == RATED_OPTIONS and match.player("red").hand == "club"
    assert driver.control("hint").click is None
    driver.key("h")
    assert driver.scene.area.phase.asking is None
    driver.pass_turn()
    assert driver.control("undo").click is None
    driver.click("menu")
    assert driver.cut_short() == []
    driver.click("leave")
    assert [result.left_at is None for result in results()] == [False] and driver.cut_short() == []
    left = load_trace(latest_unfinished()).match
    assert branch(left, 0, 1).entry is None and branch(left, 0, 1).seed != left.seed
    driver.click("continue")
    while not driver.has("menu"):
        driver.tick(0)
    result = concede(driver)
    assert "1325 (−175)" in result.record_words(driver.app.say)  # as for a win, which gains 175
    assert [(each.won, each.left_at) for each in results()] == [(False, None)] and driver.cut_short() == []
    driver.click("rematch")
    assert driver.scene.controller.match.is_rated


def test_a_hint_marks_the_game_as_assisted(driver, monkeypatch):
    set_up(driver, monkeypatch, "start", "hint")
    assert concede(driver).record_words(driver.app.say) == "This game was assisted: hint."
    assert results()[0].aids == ("hint",)


def test_a_game_that_is_played_on_from_a_replay_is_not_recorded(driver, monkeypatch):
    set_up(driver, monkeypatch, "black.who.human", "start")
    driver.pass_turn()
    driver.app.open(ViewerScene(driver.app, driver.scene.controller.match))
    for name in ("play_on", "after"):
        driver.click(name)
    concede(driver)
    assert results() == []


def with_sample():
    home().mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "record-1.jsonl", home() / "record.jsonl")


@BOTH_LANGUAGES
def test_the_page_from_a_player_to_their_drill(driver, language):
    driver.speak(language)
    with_sample()
    page = visit(driver, "record")
    assert page.player == "Аня"  # who has most games, and so has the first profile
    driver.click("player.previous")
    assert (page.player, page.advice) == ("=Boris", None) and driver.cut_short() == []
    driver.click("player.next")
    assert (page.player, len(page.results)) == ("Аня", 4) and driver.cut_short() == []
    driver.click("list.games")
    assert driver.cut_short() == []
    driver.click("assisted")
    assert len(page.results) == 3 and page.standings[0].won == 1
    driver.click("export")
    (path,) = (home() / "exports").glob("Аня, *.csv")
    assert len(path.read_text("utf-16").splitlines()) == 5 and driver.cut_short() == []
    driver.click("ok")
    driver.click("go")
    assert driver.scene.drill == shipped_drills()["roquets"]


def test_a_new_profile_is_not_shown_another_persons_record(driver):
    with_sample()
    add_profile("Vera")
    page = visit(driver, "record")
    assert (page.player, page.results) == ("Vera", []) and driver.cut_short() == []


@BOTH_LANGUAGES
def test_an_empty_a_damaged_and_a_long_record(driver, language):
    driver.speak(language)
    page = visit(driver, "record")
    assert (page.players, page.fault) == ([], None) and driver.cut_short() == []
    home().mkdir(exist_ok=True)
    (home() / "record.jsonl").write_text("nonsense")
    page.resume()
    page.resume()
    assert "record-damaged-" in str(page.fault) and driver.cut_short() == []
    RECORD.update_now(lambda _: {result.identity: result for result in made_up(120)})
    page.resume()
    assert driver.cut_short() == [] and driver.has("rating.39") and not driver.has("rating.40")


def test_a_long_run_of_marks_is_joined_from_its_end():
    marks = thinned([DataPoint(number, number, assisted=number != 100) for number in range(101)])
    assert (len(marks), marks[0], marks[-1]) == (34, (1, 0.5, True, 2), (100, 99, False, 3))


def exported_gif(driver):
    match = load_trace(SAMPLES / "trace-1-doubles.json").match
    driver.app.open(ViewerScene(driver.app, match, at=1))
    driver.click("save")
    driver.click("gif")
    while not driver.has("folder"):
        driver.tick()
    return match


def show_folder(driver):
    driver.click("folder")
    for thread in threading.enumerate():
        if thread.name == "file manager":
            thread.join()


def test_a_gif_is_named_after_its_players_and_its_folder_opens(driver, monkeypatch):
    exported_gif(driver)
    (path,) = (home() / "pictures").iterdir()
    assert path.name.startswith("Ann and Yellow (expert) vs Борис and No 4, stroke 2, ")
    opened = []
    monkeypatch.setattr(subprocess, "run", lambda command, **_: opened.append(command[-1]))
    monkeypatch.setattr("os.startfile", opened.append, raising=False)
    show_folder(driver)
    assert opened == [path.parent]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows starts the file manager itself")
def test_the_file_manager_does_not_get_the_libraries_of_a_download(driver, monkeypatch):
    tell_where(driver.app, "Saved", "", home() / "a.gif")
    paths = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/usual")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/usual")
    monkeypatch.setattr(subprocess, "run", lambda _, env, **__: paths.append(env["LD_LIBRARY_PATH"]))
    show_folder(driver)
    assert paths == ["/usual"]


def test_a_missing_file_manager_is_told(driver, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError

    exported_gif(driver)
    monkeypatch.setattr(subprocess, "run", missing)
    monkeypatch.setattr("os.startfile", missing, raising=False)
    monkeypatch.setattr(driver.app, "notify", (told := []).append)
    show_folder(driver)
    assert str(home() / "pictures") in told[0]


def test_a_gif_shows_the_name_of_a_player_who_is_not_striking(driver, tmp_path):
    match = load_trace(SAMPLES / "trace-1-doubles.json").match
    strips = []
    for name in ("Boris", "Vera"):
        ball_players = match.players | {"black": Player(name)}
        path = finish(exporting(match.strokes[1], tmp_path / f"{name}.gif", driver.app.say, ball_players))
        with Image.open(path) as gif:
            strips.append(
                gif.convert("L").crop((540, 0, 720, NAMES_HEIGHT)).point(lambda v: v > 128).tobytes()
            )
    assert strips[0] != strips[1]
