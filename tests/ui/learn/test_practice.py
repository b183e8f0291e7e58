"""Practice, by mouse."""

from pathlib import Path

import pygame
import pytest

from croquet_sim.common.resources import data_path
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.arranging import starting_position
from croquet_sim.croquet.files.court import load_court, standard_court
from croquet_sim.croquet.files.scenario import load_scenario
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.match.excerpts import scenarios_folder
from croquet_sim.referee.intent import Item
from croquet_sim.referee.position import Turn
from croquet_sim.ui.practice.scenario_list import ScenarioList
from croquet_sim.ui.practice.scene import PracticeScene, practise
from croquet_sim.ui.shell.rulebook import Rulebook
from tests.ui.learn.pupil import cut_short_in_either_language, point, press

CLUB_COURT = Path(__file__).parents[2] / "samples" / "court-1.yaml"


@pytest.fixture
def scene(driver):
    driver.app.open(PracticeScene(driver.app, standard_court()))
    driver.settle(step=1)
    return driver.scene


@pytest.fixture
def notices(driver, monkeypatch):
    monkeypatch.setattr(driver.app, "notify", (said := []).append)
    return said


def prompt(driver):
    sandbox = driver.scene.sandbox
    return (sandbox.editor if sandbox.setting_up else sandbox.area.phase).prompt(driver.app.say).text


def drag(driver, ball, to):
    driver.drag(point(driver, driver.scene.area.match.position.spot(ball)), point(driver, to))


def strike_at(driver, spot):
    driver.click(point(driver, spot))
    strike_as_aimed(driver)


def strike_as_aimed(driver):
    driver.key("space")
    driver.key("space")  # skips the animation


def test_a_ball_is_dragged_anywhere_and_one_undo_takes_the_whole_drag_back(driver, scene):
    start = scene.area.match.position
    driver.press(point(driver, start.spot("black")))
    for spot in (0j, 2 + 0j, 3 - 2j):
        driver.move(point(driver, spot))
    driver.release(point(driver, 3 - 2j))
    assert scene.area.match.position.spot("black") == pytest.approx(3 - 2j, abs=0.02)
    press(driver, "undo")
    assert scene.area.match.position == start


def test_a_ball_dragged_into_a_hoop_is_in_oil(driver, scene):
    drag(driver, "red", 2.5 + 0j)
    assert scene.area.match.position.status("red") == "oil"


def test_a_ball_in_hand_is_put_down_with_a_click_and_nudged_with_the_arrows(driver, scene):
    press(driver, "ball.black", "state.in-hand")
    assert scene.area.match.position.status("black") == "in-hand"
    driver.click(point(driver, 4 + 1j))
    driver.key("up", pygame.KMOD_SHIFT)
    assert scene.area.match.position.spot("black") == pytest.approx(4 + 1.1j, abs=0.02)


def test_the_next_point_the_state_and_the_turn_are_set(driver, scene):
    press(
        driver,
        "terms",
        "count.4",
        "close",
        "ball.blue",
        "state.dead",
        "ball.yellow",
        "next.12",
        "the_turn",
        "turn.yellow",
    )
    press(driver, "strokes.2", "ran_hoop", "barred.black")
    position = scene.area.match.position
    assert position.balls["blue"].dead and position.next_point("yellow").number == 12
    assert position.turn == Turn("yellow", 2, True, frozenset({"black"}))
    press(driver, "croquet.red")
    assert scene.area.match.position.turn.croquet == "red"


@pytest.mark.parametrize("mode", ["set_up", "practice"])
@pytest.mark.parametrize(
    ("clicks", "answer"),
    [
        ((), "Red may roquet only straight after running a hoop."),
        (("the_turn", "ran_hoop"), "Red may roquet Black, for two strokes."),
        (("the_turn", "ran_hoop", "ball.black", "state.rover"), "Red may roquet Black, for one stroke."),
        (("the_turn", "ran_hoop", "ball.black", "state.oil"), "Black is in oil and may not be roqueted."),
    ],
)
def test_pointing_at_a_ball_says_whether_it_may_be_roqueted(driver, scene, mode, clicks, answer):
    press(driver, *clicks, f"mode.{mode}")
    driver.set(view="plan", still_camera=True)
    driver.move(point(driver, scene.area.match.position.spot("black")))
    assert prompt(driver) == answer
    driver.move(driver.control("prompt.25").rect.center)
    press(driver, "prompt.25")
    assert isinstance(driver.scene, Rulebook) and driver.scene.paragraph == 25


def test_a_stroke_is_played_undone_and_retried(driver, scene):
    press(driver, "terms", "hand.none", "close", "go")
    start = scene.area.match.position
    strike_at(driver, 1.8 + 1.25j)
    after_the_hoop = scene.area.match.position
    assert after_the_hoop.next_point("red").number == 6
    strike_at(driver, 2 + 0j)
    press(driver, "undo")
    assert scene.area.match.position == after_the_hoop
    press(driver, "retry")
    assert scene.area.match.position == start
    strike_as_aimed(driver)
    assert scene.area.match.position == after_the_hoop


def test_the_hand_errs_afresh_at_each_try(driver, scene):
    press(driver, "go")
    strike_at(driver, 0.7 + 2j)
    first = scene.area.match.game.strokes[0]
    driver.key("backspace")
    strike_as_aimed(driver)
    second = scene.area.match.game.strokes[0]
    assert first.intent == second.intent and first.swing != second.swing


def test_a_win_leads_back_to_setting_up(driver, scene):
    press(driver, "state.rover", "terms", "hand.none", "close")
    drag(driver, "red", -4.6 + 0j)
    press(driver, "go")
    strike_at(driver, -5.3 + 0j)
    assert prompt(driver).startswith("Red won the game.") and driver.control("go").click is None
    press(driver, "undo", "go")
    assert scene.area.match.position.is_rover("red") and driver.has("take_aim")


@pytest.mark.parametrize("name", ["../{0}: <b>спор", ""])
def test_a_position_is_saved_as_a_scenario_and_opened_from_the_list(driver, scene, name):
    press(driver, "state.mouse", "terms", "count.4", "strict_calls", "close", "save")
    driver.type(name)
    press(driver, "ok")
    saved = scene.area.match.position
    [path] = scenarios_folder().iterdir()
    assert load_scenario(path)[:2] == (name, saved)
    press(driver, "terms", "count.2", "close", "open")
    assert not cut_short_in_either_language(driver)
    press(driver, "file.0")
    assert driver.scene is scene and scene.area.match.position == saved


def test_a_bad_file_in_the_list_says_why_and_is_deleted_only_when_confirmed(driver, scene, notices):
    scenarios_folder().mkdir(parents=True)
    (path := scenarios_folder() / "bad.yml").write_text("balls: {red: [0, 9], black: in-hand}")
    press(driver, "open", "file.0")
    assert isinstance(driver.scene, ScenarioList) and "off the" in notices[0]
    press(driver, "file.0.delete", "cancel")
    assert path.exists()
    press(driver, "file.0.delete", "confirm")
    assert not path.exists() and not driver.has("file.0")


def test_a_dropped_scenario_has_its_first_stroke_laid_out(driver, scene):
    press(driver, "terms", "hand.none", "close")
    driver.send(pygame.DROPFILE, file=str(data_path("lessons", "09-drive.yaml")))
    strike_as_aimed(driver)
    assert scene.area.match.game.strokes[0].ruling.rules == [23]


def test_a_dropped_file_that_is_no_scenario_changes_nothing(driver, scene, notices):
    start = scene.area.match.position
    driver.send(pygame.DROPFILE, file=str(CLUB_COURT))
    assert scene.area.match.position == start and "not a scenario" in notices[0]


def test_a_club_practises_on_its_own_court(driver):
    court = load_court(CLUB_COURT)
    driver.app.open(scene := PracticeScene(driver.app, court))
    drag(driver, "red", complex(court.length / 2 + 0.2, 1))
    assert scene.area.match.position.spot("red").real == pytest.approx(court.length / 2, abs=0.01)
    press(driver, "save", "ok")
    assert load_scenario(next(scenarios_folder().iterdir())).start.court == court


def test_every_screen_fits_in_both_languages(driver, scene):
    for clicks in (
        (),
        ("terms", "count.4", "close", "ball.blue", "next.11"),
        ("ball.red", "state.rover", "the_turn"),
        ("terms",),
        ("close", "open"),
        ("close", "go"),
        ("menu",),
    ):
        press(driver, *clicks)
        driver.settle(step=1)
        assert not cut_short_in_either_language(driver)


def take_up_hoop_5(driver):
    """Open Practice at a stroke that runs hoop 5, with no hand error."""
    start = starting_position(standard_court())
    intent = Aim(start, call=(Item("hoop", hoop=5),)).stopping_at(1.8 + 1.25j).intent
    practise(driver.app, play_stroke(start, intent), Player(hand="none"))
    driver.settle(step=1)
    return driver.scene, start, intent


def test_a_stroke_opens_aimed_as_it_was(driver):
    scene, start, intent = take_up_hoop_5(driver)
    assert (scene.area.match.position, scene.area.phase.aim.intent) == (start, intent)


def test_tries_from_one_position_are_tallied_in_sets_of_ten(driver):
    scene, start, _ = take_up_hoop_5(driver)
    for number in range(11):
        if number == 7:
            scene.area.phase.gestures.aim = scene.area.phase.aim.turned(30)
        driver.key("space")
        driver.key("backspace")  # while the ball is still rolling
    assert [[each.made for each in tries] for tries in scene.tally.sets(start)] == [
        [True] * 7 + [False] * 3,
        [False],
    ]
    assert scene.tally.best(start) == 7 and not cut_short_in_either_language(driver)


def test_a_stroke_that_is_redone_is_tallied_once(driver):
    scene, start, _ = take_up_hoop_5(driver)
    strike_as_aimed(driver)
    driver.key("u")
    driver.key("y", pygame.KMOD_CTRL)
    assert len(scene.area.match.strokes) == len(scene.tally.latest(start)) == 1
