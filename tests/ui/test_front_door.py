"""The menu, and the first ten minutes."""

import shutil
from pathlib import Path

import pytest

from croquet_sim.common.resources import home
from croquet_sim.common.text import LANGUAGES
from croquet_sim.learn.lesson import BASICS
from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.players.profiles import PROFILES, current_profile
from croquet_sim.tour.tasks import all_tasks
from croquet_sim.ui.menu.main import MenuScene
from tests.players.playing import ANNA, CLUB, Sitting, new_match, results
from tests.ui.cards.seating import written
from tests.ui.learn.pupil import attempt, point, press, strike

SAMPLES = Path(__file__).parents[1] / "samples"
MOST_WORDS = 40


def open_menu(driver):
    driver.app.open(menu := MenuScene(driver.app))
    return menu


def words(driver):
    driver.move((640, 300))  # off any button, and its tip
    assert driver.cut_short() == []
    return len(written(driver).split())


@pytest.mark.parametrize(("language", "way"), [("en", "play_clicking"), ("ru", "play_swinging")])
def test_three_short_lessons_lead_straight_into_a_game_in_the_yard(driver, language, way):
    open_menu(driver)
    driver.click(f"language.{language}")
    assert words(driver) <= MOST_WORDS
    driver.key("enter")
    for name in BASICS:
        assert driver.scene.lesson.name == name
        for _ in driver.scene.lesson.tasks:
            driver.settle(step=1)
            assert words(driver) <= MOST_WORDS
            assert not any(map(driver.has, ("call", "odds", "details", "view")))
            assert attempt(driver) and (words(driver) <= MOST_WORDS or name == "swing")  # with its errors
            driver.click(way) if driver.has(way) else driver.key("enter")
    match = driver.scene.area.match
    assert (match.tour, match.player("red").swings) == ("yard", way == "play_swinging")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_miss_in_the_first_lesson_takes_few_words_too(driver, language):
    driver.speak(language)
    open_menu(driver)
    driver.key("enter")
    driver.click(point(driver, -3.2 - 1.7j))
    driver.settle()
    assert words(driver) <= MOST_WORDS
    assert not strike(driver) and words(driver) <= MOST_WORDS


def test_the_lessons_can_be_skipped(driver):
    open_menu(driver)
    press(driver, "begin", "skip_lessons")
    assert driver.scene.area.match.tour == "yard"


@pytest.mark.parametrize(
    ("progress", "button", "said"),
    [
        ({"finished": ["aiming"]}, "begin", "Lesson 2: Hoops"),
        ({"finished": BASICS}, "tour", "Start the tour The yard, against Puppy"),
        ({"stars": ["yard/win"]}, "tour", "Continue the tour The garden, against Hedgehog"),
        ({"stars": [task.key for task in all_tasks()]}, "new_game", "Every star"),
    ],
)
def test_the_main_action_follows_the_players_progress(driver, progress, button, said):
    record_progress(**progress)
    menu = open_menu(driver)
    assert said in written(driver)
    assert [name for name, each in driver.app.controls.shown.items() if each.key == "enter"] == [button]
    driver.key("enter")
    assert driver.scene is not menu


@pytest.mark.parametrize(
    ("clicks", "scene"),
    [
        ("play", "CroquetSetupScene"),
        ("play friend", "FriendScene"),
        ("cards", "CardSetupScene"),
        ("cards friend", "FriendScene"),
        ("learn", "LearnScene"),
        ("past_games", "LibraryScene"),
        ("real_lawn", "RealLawn"),
        ("puzzle", "PuzzleScene"),
        ("garden.orchard", "TourScene"),
    ],
)
def test_each_entry_leads_to_its_screen(driver, clicks, scene):
    open_menu(driver)
    for name in clicks.split():
        driver.click(name)
    assert type(driver.scene).__name__ == scene


@pytest.mark.parametrize("clicks", ["cards terms first.0 done deal swap", "real_lawn new start"])
def test_continue_finds_a_game_of_any_kind(driver, clicks):
    open_menu(driver)
    press(driver, *clicks.split())
    kind = type(driver.scene)
    driver.app.quit()
    open_menu(driver)
    driver.click("continue")
    assert type(driver.scene) is kind


def test_a_first_win_shows_at_once_and_stays_when_a_name_is_typed(driver):
    Sitting(new_match(ANNA._replace(name=""), CLUB)).concedes("black").close()
    open_menu(driver)
    assert "Player 1 win in 1 game" in written(driver)
    driver.click("profiles")
    driver.click("rename")
    driver.type("Vera")
    driver.key("enter")
    driver.key("escape")
    assert "Vera 1 win in 1 game" in written(driver) and results()[0].player == "Vera"


def test_a_second_player_starts_afresh_and_in_a_seat_of_their_own(driver):
    home().mkdir()
    shutil.copy(SAMPLES / "setup-1.yaml", home() / "setup.yaml")
    (home() / "profiles.yaml").write_text("profiles: [{number: 1, name: Аня}]", "utf-8")
    record_progress(stars=["yard/win"])
    open_menu(driver)
    driver.click("profiles")
    driver.click("add")
    driver.type("Boris")
    driver.key("enter")
    assert current_profile().name == "Boris" and driver.has("begin")
    driver.click("play")
    assert driver.scene.agreement.players["red"].name == ""
    for name in ("close", "profiles", "profile.1"):
        driver.click(name)
    assert driver.has("tour") and load_progress().stars == {"yard/win"}
    for name in ("profiles", "profile.2.delete", "confirm"):
        driver.click(name)
    assert [each.name for each in PROFILES.load()[0].everyone] == ["Аня"]
