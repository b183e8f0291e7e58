import os

import pytest

from croquet_sim.common.errors import FileError
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.match.saves import Autosave, saves_folder
from croquet_sim.referee.intent import PASS
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.replay import wording
from croquet_sim.ui.replay.library import LibraryScene
from croquet_sim.ui.replay.viewer import ViewerScene
from tests.matches import begun, conceded, edit, play, short_match, wander


def store(*matches):
    """They are listed in this order."""
    paths = [saves_folder() / f"{number}.json" for number in range(len(matches))]
    for age, (path, match) in enumerate(zip(paths, matches, strict=True)):
        save_trace(path, match)
        os.utime(path, (0, 10**9 - age))
    return paths


def browse(driver):
    driver.app.open(LibraryScene(driver.app))
    driver.settle()
    return driver.scene


def click_through(driver, name):
    """Waits out the progress bar, if there is one."""
    driver.click(name)
    while driver.scene.is_dialog:
        driver.tick(0)


def test_on_the_first_day_there_are_three_to_watch(driver):
    library = browse(driver)
    assert [entry.section for entry in library.listed] == ["examples"] * 3
    assert not driver.has("0.delete")
    click_through(driver, "0.watch")
    assert isinstance(driver.scene, ViewerScene)


def test_only_an_unfinished_game_can_be_continued_and_it_keeps_its_file(driver):
    _, path = store(conceded(short_match()), short_match())
    browse(driver)
    assert not driver.has("0.continue")
    click_through(driver, "1.continue")
    assert isinstance(driver.scene, PlayScene)
    driver.scene.area.play(PASS)
    driver.scene.close()
    assert load_trace(path).match == play(short_match(), PASS)
    assert driver.scene.listed[0].path == path


def test_renaming(driver):
    (path,) = store(short_match())
    library = browse(driver)
    driver.click("0.rename")
    driver.type("../<b>{0} Ёж")
    driver.key("enter")
    driver.settle()
    assert library.reader.known[library.listed[0]].title == "../<b>{0} Ёж"
    assert list(saves_folder().iterdir()) == [path]


def test_deleting_is_confirmed(driver):
    first, second = store(short_match(), short_match())
    browse(driver)
    driver.click("0.delete")
    driver.key("enter")
    driver.click("cancel")
    assert first.exists()
    driver.click("0.delete")
    driver.click("confirm")
    assert list(saves_folder().iterdir()) == [second]


def test_a_game_in_another_window_is_left_alone(driver):
    (path,) = store(short_match())
    other = Autosave(resumes=path)
    browse(driver)
    driver.click("0.delete")
    driver.click("confirm")
    other.close()
    assert "another window" in driver.scene.text
    assert path.exists()


def test_damage_anywhere_in_a_file_is_listed_and_harms_no_other(driver):
    cut, absurd, _ = store(short_match(), short_match(), short_match())
    edit(absurd, "games.0.strokes.0.speed", float("inf"))
    cut.write_bytes(cut.read_bytes()[:900])
    library = browse(driver)
    damaged = {entry.path for entry, known in library.reader.known.items() if isinstance(known, FileError)}
    assert damaged == {cut, absurd}
    assert [driver.has(f"{row}.watch") for row in range(3)] == [False, False, True]
    assert driver.has("0.delete")


def test_of_many_saves_only_those_in_view_are_read_and_the_keyboard_reaches_the_rest(driver):
    store(*[short_match()] * 40)
    library = browse(driver)
    assert len(library.reader.known) < 12
    driver.app.controls.focus = "0.watch"
    for _ in range(24):
        driver.key("down")
        driver.settle()
    assert driver.app.controls.focus == "12.watch"
    driver.click("section.examples")
    assert len(library.listed) == 3


def test_results():
    say, match = Catalogue(), conceded(begun(best_of=3), "red")
    assert wording.result(say, match) == "Unfinished, 0 : 1"
    assert wording.result(say, conceded(match.next_game(), "red")) == "Won by Борис, 2 : 0"
    assert wording.result(say, conceded(begun(4))) == "Won by Ann and <b>{0}"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_cut_short(driver, language):
    driver.speak(language)
    *_, damaged = store(conceded(wander(begun(4), 3)), conceded(begun(best_of=3)).next_game(), short_match())
    edit(damaged, "format", 2)
    browse(driver)
    for section in ("all", "games", "shots", "examples"):
        driver.click(f"section.{section}")
        driver.settle()
        assert driver.cut_short() == []
