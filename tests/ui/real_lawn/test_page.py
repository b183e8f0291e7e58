"""The page that holds the referee, the court editor and the score pad."""

import pytest

from croquet_sim.croquet.files.court import shipped_courts
from croquet_sim.real_lawn.files import game_path
from croquet_sim.ui.menu.real_lawn import RealLawn
from tests.ui.learn.pupil import cut_short_in_either_language, press


@pytest.fixture
def page(driver):
    driver.app.open(RealLawn(driver.app))
    return driver.scene


@pytest.mark.parametrize(
    ("button", "scene"),
    [("new", "NewGameScene"), ("ask", "EditingScene"), ("court", "CourtList"), ("pad", "PadScene")],
)
def test_each_card_opens_its_screen(driver, page, button, scene):
    assert not cut_short_in_either_language(driver)
    press(driver, button)
    assert type(driver.scene).__name__ == scene


def test_the_court_that_is_chosen_is_remembered(driver, page):
    press(driver, "court", "court.yard")
    assert page.court == RealLawn(driver.app).court == shipped_courts()["yard"]


def test_a_game_that_cannot_be_read_is_told_of(driver):
    game_path().parent.mkdir(parents=True)
    game_path().write_text("{")
    driver.app.open(RealLawn(driver.app))
    assert "game.json" in driver.app._notice and not driver.has("continue")
