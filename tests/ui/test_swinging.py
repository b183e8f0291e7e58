"""Striking with a swing, and what is said of a stroke afterwards."""

import re

import pygame
import pytest

from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.physics.plane import heading
from croquet_sim.referee.intent import Intent
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.comparison import error_figures
from croquet_sim.ui.play.swinging import Swinging
from croquet_sim.ui.replay.viewer import ViewerScene
from croquet_sim.ui.setup.croquet import CroquetSetupScene
from tests.ui.croquet import LONE, begin, position
from tests.ui.swinging import GRIP, swing
from tools.bench.swing_tuning import Script


def take_up_the_mallet(driver):
    area = begin(driver, red=Player(swings=True)).area
    driver.key("space")
    driver.key("space")
    assert isinstance(area.phase, Swinging) and not area.match.strokes
    return area


def test_a_push_that_drifts_left_turns_the_stroke_and_the_viewer_says_so(driver):
    area = take_up_the_mallet(driver)
    swing(driver, Script(drift=10))
    (stroke,) = area.match.strokes
    assert stroke.swung and stroke.swing.angle - stroke.intent.angle == pytest.approx(3, abs=0.2)
    driver.app.open(viewer := ViewerScene(driver.app, area.match))
    driver.settle(step=1)
    assert re.fullmatch(
        r"Hand error: \d\.\d° left, .*\. Its odds were \d+%\.", viewer.lawn.comparison.figures(driver.app.say)
    )


def test_the_swing_is_seen_from_behind_with_room_to_draw_back_even_at_the_edge(driver):
    edge = "balls: {red: {at: [0.3, 2.4], next: 4}, black: {at: [-3, 1.5], next: 6}}"
    area = begin(driver, edge, close=True, red=Player(swings=True)).area
    driver.key("space")
    driver.key("space")
    driver.settle(step=1)
    aim, camera = area.phase.aim, area.lawn.camera
    assert camera.yaw == aim.angle and camera.clear.collidepoint(
        camera.point(aim.spot - 0.4 * heading(aim.angle))
    )


def test_a_player_changes_between_clicking_and_swinging_at_any_stroke(driver):
    area = begin(driver).area
    driver.key("n")
    aim = area.phase.aim
    driver.key("x")
    driver.key("space")
    assert isinstance(area.phase, Swinging) and area.phase.aim == aim and driver.app.settings.swing
    driver.click("menu")
    driver.click("striking")
    driver.key("space")
    assert [stroke.swung for stroke in area.match.strokes] == [False] and not area.match.player(
        "black"
    ).swings


def test_the_mallet_moves_with_the_hand(driver):
    area = take_up_the_mallet(driver)
    swing(driver, until=21)
    assert area.phase.mallet == pytest.approx(-1, abs=0.01)


@pytest.mark.parametrize(
    ("stop", "phase"),
    [
        (lambda driver: driver.key("escape"), Aiming),
        (lambda driver: driver.click(GRIP, button=3), Aiming),
        (lambda driver: driver.send(pygame.WINDOWFOCUSLOST), Swinging),
        (lambda driver: driver.release(driver.app.controls.pointer), Swinging),
    ],
)
def test_a_swing_can_be_abandoned_and_the_aim_is_kept(driver, stop, phase):
    area = take_up_the_mallet(driver)
    aim = area.phase.aim
    swing(driver, until=21)
    stop(driver)
    for x in (-50, 50):
        driver.move((GRIP[0] + x, GRIP[1] - x))
        driver.tick(0.15)
    driver.release(GRIP)
    assert type(area.phase) is phase and area.phase.aim == aim and not area.match.strokes
    for language in ("ru", "en"):
        driver.speak(language)
        assert not driver.cut_short()


def test_three_presses_swing_it(driver):
    area = take_up_the_mallet(driver)
    for wait in (0.85, 0.9):
        driver.key("space")
        driver.tick(wait)
    driver.key("enter")
    (stroke,) = area.match.strokes
    assert stroke.swing[:2] == pytest.approx((stroke.intent.angle - 3, stroke.intent.speed * 1.08))


def test_the_odds_remember_a_swing_that_was_undone(driver):
    area = take_up_the_mallet(driver)
    swing(driver, Script(drift=30))
    area.request("undo")
    assert area.expected_hand("red").aim == pytest.approx(3)  # 1.5° × √((4 + 4²) / 5)


def test_each_person_in_a_new_match_strikes_as_the_last_one_chose_to(driver):
    driver.set(swing=True)
    agreed = MatchSetup.usual(position(LONE).court, driver.app.settings)
    driver.app.open(CroquetSetupScene(driver.app, agreed, print))
    assert [agreed.players[ball].swings for ball in ("red", "black")] == [True, False]
    driver.click("black.who.human")
    assert agreed.players["black"].swings


@pytest.mark.parametrize(
    ("swung", "english", "russian"),
    [
        (Swing(182.6, 0.96), "2.6° left, 4% too soft.", "на 2,6° левее, на 4% слабее."),
        (Swing(179.5, 1.1), "0.5° right, 10% too hard.", "на 0,5° правее, на 10% сильнее."),
        (
            Swing(-179.99, 1.001),
            "dead straight, just the right strength.",
            "точно по линии, ровно с нужной силой.",
        ),
    ],
)
def test_the_error_in_words(driver, swung, english, russian):
    stroke = play_stroke(position(LONE), Intent(180, 1), swung)
    for language, words in (("en", english), ("ru", russian)):
        driver.speak(language)
        assert error_figures(driver.app.say, stroke).partition(": ")[2] == words
