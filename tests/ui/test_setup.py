"""Set-up shows who plays, the garden and Start. The other terms are folded away."""

import pytest

from croquet_sim.croquet.files.court import shipped_court
from croquet_sim.players.profiles import rename_profile
from croquet_sim.setup.last_setup import load_setup
from croquet_sim.ui.menu.main import MenuScene
from tests.ui.cards.seating import written
from tests.ui.croquet import agree


@pytest.fixture
def setup(driver):
    driver.app.open(MenuScene(driver.app))
    driver.click("play")
    return driver


def test_a_garden_is_one_click(setup):
    setup.click("garden.orchard")
    assert "The usual terms" in written(setup)
    setup.key("enter")
    assert setup.scene.area.match.position.court == shipped_court("orchard")


@pytest.mark.parametrize(
    ("term", "said"),
    [
        ("best_of.3", "Match: best of three"),
        ("guide.short", "Aim guide: short"),
        ("first.toss", "First stroke: toss"),
        ("red.hand.beginner", "Red: shaky hand"),
        ("black.hand.expert", "Black: steady hand"),
        ("calls", "Calls: off"),
        ("strict_calls", "Strict calls"),
        ("rated", "Rated game"),
    ],
)
def test_a_folded_term_is_named_once_it_is_not_the_usual_one(setup, term, said):
    assert not setup.has(term) and said not in written(setup)
    agree(setup, term)
    assert said in written(setup) and "The usual terms" not in written(setup)


def test_a_bot_does_not_inherit_the_name_of_the_person_whose_seat_it_takes(setup):
    setup.fill("red.name", "Anna")
    setup.click("red.who.bot")
    assert setup.scene.agreement.players["red"][:2] == ("", "easy")


def test_a_guests_seat_that_is_not_in_use_is_not_remembered(setup):
    for name in ("count.4", "blue.who.remote", "count.2", "start"):
        setup.click(name)
    last, damage = load_setup()
    assert damage is None and last.croquet.players["blue"].kind == "human"


def test_the_first_person_is_taken_for_the_profile(setup):
    rename_profile("Vera")
    assert "Vera" in written(setup)
