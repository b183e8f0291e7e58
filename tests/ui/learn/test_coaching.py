"""Rules are taught as they come up in a match, and its end offers one next thing."""

import pytest

from croquet_sim.common.text import LANGUAGES, Phrase, messages
from croquet_sim.croquet.match import Match, Player
from croquet_sim.learn.lesson import course
from croquet_sim.learn.progress import Progress, load_progress, record_progress
from croquet_sim.learn.tips import TIPS, tip_for
from croquet_sim.match.selfplay import bot
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.ui.learn.lessons.coaching import coached_match
from croquet_sim.ui.play.game_over import Ending
from croquet_sim.ui.play.phase import NextAction
from tests.ui.cards.seating import written
from tests.ui.croquet import LONE, position

TASKS = {f"{lesson.name}.{task.name}": task.solution for lesson in course() for task in lesson.tasks}


def begin(driver, match):
    driver.app.open(coached_match(driver.app, match, None))
    driver.settle(step=1)
    return driver.scene


def against(level, start, *intents):
    match = Match.begin(start, {"red": Player(hand="none"), "black": bot(level) if level else Player()}, 1)
    for intent in intents:
        match = match.with_stroke(match.attempt(intent))
    return match


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tip_has_its_words_and_a_lesson_that_exists(language):
    assert set(messages(language, "tips")) == {
        f"tips.{n}" for n in ("lesson", "dismiss", *(t.name for t in TIPS))
    }
    assert {tip.lesson for tip in TIPS} - {None} == {each.name for each in course() if not each.is_basic}


@pytest.mark.parametrize(
    ("task", "tip"),
    [
        ("opening.first", "call"),
        ("calls.silent", "uncalled"),
        ("oil.stick", "oil"),
        ("mouse.stick", "mouse"),
        ("knocks.knock", "knock"),
        ("knocks.out", "out"),
        ("drive.drive", "drive"),
        ("roquet.hoop", "roquet"),
        ("roquet.roquet", "croquet"),
        ("dead.peg", "dead"),
        ("dead.kill", "killed"),
        ("rover.stake", "staked"),
    ],
)
def test_the_stroke_that_a_lesson_teaches_brings_up_its_rule_once(task, tip):
    stroke = TASKS[task]
    assert tip_for(stroke.after, [stroke], Progress()).name == tip
    again = tip_for(stroke.after, [stroke], Progress(taught={tip}))
    assert again is None or again.name != tip


def test_a_rule_is_told_when_it_comes_up_with_its_lesson_one_click_away(driver):
    stick = TASKS["oil.stick"]
    game = begin(driver, against(None, stick.before))
    assert "in oil" not in written(driver)
    game.area.play(stick.intent)
    driver.settle(step=1)
    driver.key("enter")
    driver.settle(step=1)
    assert "is in oil" in written(driver) and "oil" in load_progress().taught
    driver.click("tip.lesson")
    assert driver.scene.lesson.name == "oil"
    driver.click("back")
    driver.click("tip.dismiss")
    assert driver.scene is game and not driver.has("tip")


def test_every_tip_is_remembered_under_its_own_name(driver):
    record_progress(taught=[tip.name for tip in TIPS])
    assert load_progress().taught == {tip.name for tip in TIPS}


def test_a_rule_whose_lesson_was_finished_is_not_told_again():
    stick = TASKS["oil.stick"]
    tip = tip_for(stick.after, [stick], Progress(finished={"oil"}))
    assert tip is None or tip.name != "oil"


def test_a_win_offers_the_next_level(driver):
    begin(driver, against("easy", position(LONE), Intent(action="concede", by="black")))
    assert "Next: Casual bot" in written(driver)
    driver.key("enter")
    match = driver.scene.controller.match
    assert (match.player("black").kind, match.winner) == ("casual", None) and match.entry


def test_a_loss_offers_the_lesson_on_what_went_wrong_until_it_is_finished(driver):
    stick = TASKS["oil.stick"]
    lost = against("easy", stick.before, stick.intent, PASS, Intent(action="concede", by="red"))
    begin(driver, lost)
    driver.key("enter")
    assert driver.scene.lesson.name == "oil"
    record_progress(finished=["oil"])
    driver.click("back")
    assert not driver.has("next_action") and driver.control("rematch").key == "enter"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_fits_on_the_button_that_offers_it(driver, language):
    driver.speak(language)
    over = begin(driver, against("easy", position(LONE), Intent(action="concede", by="red"))).area.phase
    for name in {tip.lesson for tip in TIPS} - {None}:
        label = Phrase("learn.take_lesson", {"title": Phrase(f"learn.lesson.{name}.title")})
        over.ending = Ending(NextAction(label, print))
        assert driver.cut_short() == []
