"""The referee's screens, by mouse and by keyboard."""

import dataclasses
from pathlib import Path

import pygame
import pytest

from croquet_sim.cli import main
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.match.excerpts import scenarios_folder
from croquet_sim.real_lawn.files import last_real_game, load_book, question_path
from croquet_sim.ui.ask_referee.scene import AskScene, ask_the_referee
from croquet_sim.ui.menu.real_lawn import RealLawn
from croquet_sim.ui.shell.rulebook import Rulebook
from tests.players.playing import results
from tests.real_lawn.telling import CLEAN_ROUND
from tests.ui.cards.seating import written
from tests.ui.learn.pupil import cut_short_in_either_language, press
from tests.ui.monkey import ODD_SCENARIOS

CALL_5 = ("else", "step_by_step", "call_hoop.5", "whole_call")


@pytest.fixture
def page(driver):
    driver.app.open(RealLawn(driver.app))
    return driver.scene


@pytest.fixture
def game(driver, page):
    press(driver, "new")
    driver.fill("red.name", "Ann")
    driver.fill("black.name", "Boris")
    driver.key("enter")
    return driver.scene.controller


@pytest.fixture
def question(driver, page):
    """Doubles. Red, to play, and Black are due hoop 5; Yellow and Blue the mousetrap."""
    press(driver, "ask", "terms", "count.4", "close", "go")
    return driver.scene.controller


def point(driver, spot):
    driver.settle(step=1)
    return driver.scene.lawn.camera.point(spot)


def told(driver):
    return list(driver.scene.controller.book.draft.account(driver.app.say))


def test_a_whole_game_is_kept_with_one_click_for_each_stroke(driver, game):
    assert "Ann to play" in written(driver)
    press(driver, "not_in", *CLEAN_ROUND)
    assert "Boris won the game" in written(driver) and not cut_short_in_either_language(driver)
    assert {each.player: each.won for each in results()} == {"Ann": False, "Boris": True}
    assert driver.control("edit").click is None
    press(driver, "again", "first.black", "start")
    assert "Boris to play" in written(driver)


def test_a_game_is_kept_by_keyboard(driver, game):
    for key in ("enter", "2", "1", "u", "4", "escape"):  # hoop 1, a roll, Boris's hoop 1, undone
        driver.key(key)
    assert [ball.made for ball in game.position.balls.values()] == [1, 0]
    driver.key("y", pygame.KMOD_CTRL)
    assert game.position.balls["black"].made == 1


def test_a_double_click_tells_one_stroke(driver, game):
    driver.double_click("ran_as_called")
    assert len(game.book.match.strokes) == 1


def test_a_game_is_continued_and_is_replaced_only_when_that_is_confirmed(driver, game):
    press(driver, "ran_as_called", "leave")
    assert not cut_short_in_either_language(driver)
    press(driver, "new", "start", "cancel", "close", "continue")
    assert driver.scene.controller.position.balls["red"].made == 1
    press(driver, "menu", "again", "start", "confirm")
    assert isinstance(driver.scene, AskScene) and last_real_game().length == 0


def test_a_card_leads_to_correcting_its_ball(driver, game):
    press(driver, "ran_as_called", "card.black")
    assert driver.control("undo").click is None  # which would take back the stroke
    press(driver, "next.6", "the_turn", "turn.black", "terms")
    assert not driver.has("court") and not driver.has("count")
    press(driver, "close", "go", "ran_as_called")
    assert game.position.next_point("black").number == 7


def test_a_new_game_has_the_house_rules_that_were_agreed_for_the_last(driver, page):
    press(driver, "new", "terms", "house_rules", "hoop_after_roquet", "close", "close", "start", "leave")
    press(driver, "new", "start")
    assert driver.scene.controller.position.options.hoop_after_roquet


def test_names_and_colours_are_mended_during_the_game(driver, game):
    press(driver, "ran_as_called", "menu", "names", "red.ball")
    driver.fill("red.name", "Anna")
    press(driver, "done", "undo")
    red = last_real_game().match.player("red")
    assert (red.name, red.colour) == ("Anna", "yellow")


def test_a_stroke_that_was_told_is_as_it_was_left(driver, question):
    press(driver, *CALL_5, "ran", "touched", "touched.black", "leave", "ask")
    assert told(driver) == ["Called: hoop 5", "1. Red ran hoop 5", "2. Red touched Black"]
    press(driver, "done", "leave", "ask")
    assert driver.scene.controller.book.last_stroke.ruling.rules == [16, 24]
    press(driver, "ruling.0.24")
    assert isinstance(driver.scene, Rulebook) and driver.scene.paragraph == 24


def test_a_hoop_and_a_spot_are_clicked_on_the_plan(driver, question):
    press(driver, *CALL_5, "at_a_hoop", "hoop_ran", "plan.hoop.5", "stopped")
    driver.click(point(driver, 2 - 2j))
    assert told(driver) == ["Called: hoop 5", "1. Red ran hoop 5", "2. Red stopped on the lawn"]
    press(driver, "done")
    assert question.position.spot("red") == pytest.approx(2 - 2j, abs=0.03)


def test_a_digit_chooses_the_hoop_of_that_number(driver, question):
    press(driver, *CALL_5, "at_a_hoop", "hoop_backward")
    driver.key("6")
    assert told(driver)[-1] == "1. Red went backward through hoop 6"


def test_a_drag_in_the_editor_is_saved_and_is_one_step_to_undo(driver, question):
    start = question.position
    press(driver, "edit")
    driver.press(point(driver, start.spot("black")))
    for spot in (0j, 2 + 0j, 3 - 2j):
        driver.move(point(driver, spot))
    driver.release(point(driver, 3 - 2j))
    assert load_book(question_path()).position.spot("black") == pytest.approx(3 - 2j, abs=0.02)
    press(driver, "undo")
    assert question.position == start


def test_a_dispute_is_saved_as_a_test_and_opened_again(driver, question, capsys):
    press(driver, *CALL_5, "ran", "touched", "touched.black", "done")
    press(
        driver, "else", "step_by_step", "call_roquet", "call_roquet.black", "whole_call", "as_called", "done"
    )
    heard = question.book.last_stroke.ruling.findings
    driver.key("s", pygame.KMOD_CTRL)
    driver.type("Sunday")
    driver.key("enter")
    assert main(["referee", str(scenarios_folder())]) == 0
    assert "OK: 1 stroke, 1 checked" in capsys.readouterr().out
    press(driver, "menu", "again", "open", "file.0")
    assert told(driver) == ["Called: roquet Black", "1. Red touched Black"]
    press(driver, "done")
    assert question.book.last_stroke.ruling.findings == heard


def test_each_stroke_of_a_dropped_scenario_is_heard_in_turn(driver, question):
    file = Path(__file__).parents[2] / "scenarios" / "told" / "forbidden-roquet.yaml"
    driver.send(pygame.DROPFILE, file=str(file))
    for rules in ([16, 24], [25], [9, 16, 25]):
        press(driver, "done")
        assert question.book.last_stroke.ruling.rules == rules
    assert question.book.draft is None


@pytest.mark.parametrize("name", ["winning", "finished"])
def test_the_result_of_a_finished_game_is_shown(driver, question, tmp_path, name):
    (path := tmp_path / "game.yaml").write_text(ODD_SCENARIOS[name])
    driver.send(pygame.DROPFILE, file=str(path))
    if name == "winning":
        press(driver, "done")
    assert "Red won the game" in written(driver) and results() == []


def test_the_questions_fit_in_both_languages_with_long_names(driver, page):
    press(driver, "new", "count.4")
    for ball in ("red", "black", "yellow", "blue"):
        driver.fill(f"{ball}.name", f"Александра {ball}"[:12])
    clicks = """
        start card.red next.5 ball.black state.rover ball.yellow state.mouse ball.blue state.dead the_turn go
        ran_as_called roqueted.black far else by undo concession undo foul undo step_by_step free
        call_chain undo other_call undo no_call touched touched.blue at_a_hoop hoop_ran undo undo
        stopped on_the_lawn done menu
    """
    for name in clicks.split():
        assert not cut_short_in_either_language(driver), name
        driver.click(name)


def test_a_court_with_no_mousetrap_and_a_long_route_is_asked_about(driver):
    garden = standard_court()
    hoops = tuple((f"h{index}", complex(0.6 * index - 4.2, 0)) for index in range(15))
    names = tuple(name for name, _ in hoops)
    court = dataclasses.replace(garden, has_mousetrap=False, hoops=hoops, outward=names, homeward=names[::-1])
    ask_the_referee(driver.app, court)
    press(driver, "next.30")
    assert not driver.has("state.mouse") and not cut_short_in_either_language(driver)
    press(driver, "go", "else", "step_by_step", "no_call", "at_a_hoop", "hoop_ran")
    assert not cut_short_in_either_language(driver)
    press(driver, "hoop.30", "peg", "done")
    assert driver.scene.controller.position.winner == "red"
