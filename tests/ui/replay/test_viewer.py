import pygame
import pytest

from croquet_sim.cli import main
from croquet_sim.common.resources import data_path, home
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.croquet.match import Player
from croquet_sim.match.excerpts import scenarios_folder
from croquet_sim.match.saves import saves_folder, shots_folder
from croquet_sim.referee.intent import PASS
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.replay.opening import open_trace
from croquet_sim.ui.replay.timelines import moments, stroke_mark
from croquet_sim.ui.replay.viewer import ViewerScene
from tests.matches import begun, conceded, edit, play, short_match, wander


def example(name):
    return load_trace(data_path("traces", f"{name}.json"))


def watch(driver, match=None, at=0):
    """Opens the viewer over the menu, paused."""
    driver.app.open(MenuScene(driver.app))
    driver.app.open(ViewerScene(driver.app, match or short_match(), at=at))
    driver.key("space")
    return driver.scene.playback


def save(driver, way):
    driver.key("k")
    driver.click(way)


def test_it_plays_to_the_end_and_then_sleeps(driver):
    playback = watch(driver)
    assert not playback.playing
    driver.click("play")
    driver.settle(0.2)
    assert (playback.index, playback.playing, playback.show.finished) == (2, False, True)


@pytest.mark.parametrize(("speed", "seconds"), [("0.1", 0.02), ("4.0", 0.8)])
def test_speed(driver, speed, seconds):
    playback = watch(driver)
    driver.click(f"speed.{speed}")
    driver.key("space")
    start = playback.show.time
    driver.tick(0.2)
    assert playback.show.time - start == pytest.approx(seconds)


def test_the_keys_step_and_stop_at_the_ends(driver):
    playback = watch(driver, wander(begun(), 15))
    steps = [
        ("left", 0, 0),
        ("right", 0, 1),
        ("right", pygame.KMOD_SHIFT, 11),
        ("end", 0, 14),
        ("right", 0, 14),
    ]
    for key, mod, index in [*steps, ("home", 0, 0)]:
        driver.key(key, mod)
        assert (playback.index, playback.show.finished) == (index, True)
    driver.key("r")
    assert playback.show.time < 0
    driver.settle(0.2)
    assert (playback.index, playback.show.finished) == (0, True)


def test_both_timelines_scrub(driver):
    playback = watch(driver, wander(conceded(wander(begun(best_of=3), 9)).next_game(), 11))
    line = driver.control("strokes").rect
    driver.drag(line.midleft, line.center)
    assert (playback.index, playback.take.game, playback.take.number) == (10, 1, 0)
    line = driver.control("time").rect
    driver.drag((line.left + 9, line.bottom - 9), (line.centerx, 100))
    assert playback.show.time == pytest.approx((playback.start + playback.show.end) / 2, abs=0.02)


def test_a_mark_goes_to_its_instant(driver):
    playback = watch(driver)
    assert "Ann's ball passes between" in driver.control("moment.0").tip
    driver.click("moment.0")
    assert playback.show.spots()["red"].real == pytest.approx(-3.75, abs=0.001)


def test_marks():
    rover, oil = example("rover").strokes, example("oil").strokes
    assert [stroke_mark(stroke) for stroke in rover] == ["hoop", "contact", "lost", "hoop"]
    assert [stroke_mark(stroke) for stroke in oil] == [None, None, "foul", "hoop"]
    assert [moment.mark for moment in moments(rover[2])] == ["contact", "lost"]


def test_zooming_takes_the_camera_over_until_it_is_given_back(driver):
    watch(driver, example("break").match)
    rig = driver.scene.lawn.view.rig
    driver.wheel((640, 250), 3)
    chosen = rig.goal
    driver.key("end")
    assert rig.goal == chosen
    driver.key("f")
    assert rig.goal.centre.real > 1


def test_the_stored_motion_is_shown_and_not_the_physics(driver, tmp_path):
    save_trace(tmp_path / "a.json", short_match())
    edit(tmp_path / "a.json", "games.0.strokes.1.motion.red", [[0, 1, 2], [1, 1, 2]])
    playback = watch(driver, load_trace(tmp_path / "a.json").match, at=1)
    playback.seek(0.5)
    assert playback.show.spots() == {"red": 1 + 2j}
    save(driver, "save_scenario")
    assert "does not end as the replay shows" in driver.scene.text
    assert main(["referee", str(scenarios_folder())]) == 0


@pytest.mark.parametrize(("answer", "strokes"), [("before", 1), ("after", 2)])
def test_playing_on_starts_a_new_save(driver, answer, strokes):
    original = saves_folder() / "a.json"
    save_trace(original, short_match())
    watch(driver, load_trace(original).match, at=1)
    driver.click("play_on")
    driver.click(answer)
    assert isinstance(driver.scene, PlayScene)
    assert driver.scene.controller.match == short_match().rewound(strokes)
    driver.scene.area.play(PASS)
    driver.app.quit()
    assert load_trace(original).match == short_match()
    assert len(list(saves_folder().glob("*.json"))) == 2


def test_there_is_no_playing_on_after_the_win(driver):
    watch(driver, conceded(short_match()), at=-1)
    driver.click("play_on")
    assert (driver.has("before"), driver.has("after")) == (True, False)


def test_playing_on_from_a_game_of_bots_hands_over_the_side_to_play(driver):
    bots = {"red": Player(kind="random"), "black": Player(kind="expert", hand="expert")}
    watch(driver, play(begun()._replace(players=bots), PASS))
    driver.click("play_on")
    driver.click("after")
    assert driver.scene.area.match.players == {"red": Player(kind="easy"), "black": Player(hand="expert")}


def test_a_saved_shot_is_a_trace_of_its_own(driver):
    watch(driver, at=1)
    save(driver, "save_shot")
    (path,) = shots_folder().iterdir()
    assert str(path) in driver.scene.text
    assert load_trace(path).strokes == [short_match().game.strokes[1]]
    assert load_trace(path).title == "Push: stroke 2 of Ann vs Борис"
    assert main(["replay", str(path), "--verify"]) == 0


def test_every_stroke_saved_as_a_scenario_passes(driver):
    match = conceded(wander(short_match(), 8))
    watch(driver, match)
    for _ in match.game.strokes:
        save(driver, "save_scenario")
        driver.key("enter")
        driver.key("right")
    assert len(list(scenarios_folder().iterdir())) == 12
    assert main(["referee", str(scenarios_folder())]) == 0


@pytest.mark.parametrize("kind", ["gif", "png"])
def test_exporting_says_where_the_file_went(driver, kind):
    watch(driver)
    save(driver, kind)
    driver.settle()
    (path,) = (home() / "pictures").glob(f"*.{kind}")
    assert str(path) in driver.scene.text


def test_an_export_can_be_cancelled(driver, monkeypatch):
    monkeypatch.setattr("croquet_sim.ui.replay.progress.UNNOTICED", 0)
    monkeypatch.setattr("croquet_sim.ui.replay.progress.SLICE", 0.001)
    watch(driver)
    save(driver, "gif")
    driver.click("cancel")
    driver.settle()
    assert isinstance(driver.scene, ViewerScene)
    assert not (home() / "pictures").exists()


def test_a_dropped_trace_opens_in_place_of_the_last(driver):
    watch(driver)
    driver.send(pygame.DROPFILE, file=str(data_path("traces", "oil.json")))
    while not isinstance(driver.scene, ViewerScene):
        driver.tick()
    assert driver.scene.match == example("oil").match
    driver.key("escape")
    assert isinstance(driver.scene, MenuScene)


def test_a_file_with_nothing_to_show_gets_a_reason(driver, tmp_path):
    watch(driver)
    save_trace(tmp_path / "empty.json", begun())
    for name, reason in (("empty.json", "holds no strokes"), ("missing.json", "no such file")):
        open_trace(driver.app, tmp_path / name)
        driver.settle()
        assert reason in driver.scene.text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_cut_short(driver, language):
    driver.speak(language)
    watch(driver)
    for name in ("break", "rover", "oil"):
        trace = example(name)
        driver.app.open(ViewerScene(driver.app, trace.match, trace.title))
        for index in range(trace.length):
            driver.scene.playback.jump(index)
            assert driver.cut_short() == []
    for button in ("play_on", "save"):
        driver.click(button)
        assert driver.cut_short() == []
        driver.key("escape")
