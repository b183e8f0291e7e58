"""The review's screen, the end of a game that leads to it, and the hint."""

import re

import pytest

from croquet_sim.croquet.gesture import SwingError
from croquet_sim.croquet.match import Player
from croquet_sim.match.saves import saves_folder
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.review.win_curve import ChanceChange
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.replay.graph import curve
from croquet_sim.ui.replay.retry import RetryResult, RetryScene
from croquet_sim.ui.replay.viewer import ViewerScene
from tests.matches import begun, begun_at, conceded, play
from tests.ui.cards.seating import written
from tests.ui.croquet import aim_at, begin

SUDDEN_DEATH = "balls: {red: {at: [-4.5, 0], next: home-peg}, black: {at: [4.5, 0], next: home-peg}}"
BOT, PERSON = Player(kind="expert", hand="expert"), Player(hand="expert")


def thrown_away(red=PERSON, black=BOT):
    """Red could finish, and plays away; Black finishes."""
    match = begun_at(SUDDEN_DEATH, red=red, black=black)
    return play(match, Intent(90, 1.5), Intent(0, 1.5))


def rest(driver):
    """Wait for the other processes too."""
    driver.settle(0.5, most=30_000)


def show(driver, scene):
    driver.app.open(MenuScene(driver.app))
    driver.app.open(scene)
    rest(driver)
    return scene


def prompt(driver):
    return driver.scene.area.phase.prompt(driver.app.say).text


def test_the_curve_has_a_point_where_the_lead_changes_and_a_step_between_games():
    points = curve([ChanceChange(0.25, 0.75), ChanceChange(0.75, 1.0), ChanceChange(0.5, 0.5)])
    assert points == [(0, 0.25), (0.5, 0.5), (1, 0.75), (2, 1.0), (2, 0.5), (3, 0.5)]


@pytest.mark.parametrize(
    ("red", "black", "mood", "strokes"),
    [(PERSON, BOT, "lost", [1]), (BOT, PERSON, "won", [1]), (PERSON, PERSON, "winner", [1, 1])],
)
def test_the_end_of_a_game_is_told_to_the_person(driver, red, black, mood, strokes):
    result = show(driver, PlayScene(driver.app, thrown_away(red, black))).area.phase
    assert (result.mood, [tally.strokes for tally in result.tallies]) == (mood, strokes)
    heading, sentence = result.turning_words(driver.app.say)
    assert heading == "Turning point: stroke 1, by Red" and ("Your chance" in sentence) == (mood == "lost")
    for language in ("en", "ru"):
        driver.speak(language)
        assert driver.cut_short() == []


def test_from_a_loss_to_the_blunder_to_a_better_try_and_back(driver):
    game = show(driver, PlayScene(driver.app, thrown_away()))
    turning = game.area.phase.turning_words(driver.app.say)[1]
    driver.click("review")
    rest(driver)
    review = driver.scene
    assert review.moments == [(0, "missed-win")] and review.playback.index == 0
    figures = re.findall(r"[<>]?\d+%", turning)
    assert f"Your chance of winning: {figures[0]} to {figures[1]}" in written(driver)
    for language in ("ru", "en"):
        driver.speak(language)
        assert driver.cut_short() == []
    driver.key("end")
    driver.click("story.0")
    driver.click("watch")
    winners = set()
    while review.playback.playing:
        winners.add(review.playback.show.stroke.after.winner)
        driver.tick(0.3)
    assert winners == {None, "red"} and review.playback.show.stroke is review.match.strokes[0]
    driver.click("retry")
    assert isinstance(driver.scene, RetryScene) and driver.scene.area.match.strokes == []
    driver.key("h")
    driver.key("space")
    rest(driver)
    weighed = driver.scene.area.phase
    assert isinstance(weighed, RetryResult) and weighed.review.chosen > review.review.chosen + 0.4
    driver.speak("ru")
    assert driver.cut_short() == []
    driver.click("again")
    driver.key("space")
    rest(driver)
    again = driver.scene.area.match.strokes[0]
    assert again.intent.angle == weighed.stroke.intent.angle and again.swing != weighed.stroke.swing
    driver.key("escape")
    assert driver.scene is review and not list(saves_folder().glob("*.json"))
    driver.key("escape")
    assert driver.scene is game and len(game.area.match.strokes) == 2


def test_a_bots_stroke_can_be_tried_and_the_game_played_on(driver):
    show(driver, ViewerScene(driver.app, thrown_away(), at=1, page="story"))
    driver.key("enter")
    assert isinstance(driver.scene.area.phase, Aiming) and driver.scene.area.phase.aim.turn.ball == "black"
    driver.pass_turn()
    rest(driver)
    driver.click("play_on")
    assert isinstance(driver.scene, PlayScene) and driver.scene.area.match.strokes[-1].intent == PASS


def test_a_replay_is_reviewed_only_when_asked_and_the_graph_leads_the_timeline(driver):
    match = play(conceded(play(begun(4, best_of=3), PASS)).next_game(), PASS, PASS)
    viewer = show(driver, ViewerScene(driver.app, match, at=3))
    assert viewer.reviewer.done == 0
    driver.key("o")
    rest(driver)
    graph = driver.control("graph").rect
    driver.click((graph.left + 0.3 * graph.w, graph.centery))
    assert viewer.reviewer.finished and viewer.playback.index == 1
    driver.speak("ru")
    for page in ("story", "figures"):
        driver.click(f"page.{page}")
        assert driver.cut_short() == []


def test_a_swung_stroke_has_execution_in_place_of_luck(driver):
    match = begun_at(SUDDEN_DEATH, red=Player(swings=True), black=BOT)
    match = play(match.with_stroke(match.attempt_swung(Intent(90, 1.5), SwingError(1.0, 0.0))), Intent(90, 1))
    show(driver, ViewerScene(driver.app, match, page="figures"))
    assert driver.has("figure.execution") and not driver.has("figure.luck")
    driver.key("right")
    assert driver.has("figure.luck") and not driver.has("figure.execution")


def test_a_hint_says_what_it_gains_and_leaves_a_right_aim_alone(driver):
    phase = begin(driver, SUDDEN_DEATH, hand="expert").area.phase
    aim_at(driver, -4 + 1j)
    driver.key("h")
    rest(driver)
    assert prompt(driver).startswith("Hint: Hit the home peg") and "on your aim" in prompt(driver)
    driver.key("up")
    own = phase.aim
    driver.key("h")
    rest(driver)
    assert phase.aim == own and prompt(driver).startswith("Your own aim is as good")
    driver.key("h")
    assert phase.aim != own and prompt(driver).startswith("Hint: ")


@pytest.mark.parametrize("key", ["escape", "h", "left", "space"])
def test_a_hint_that_is_no_longer_wanted_is_cancelled(driver, monkeypatch, key):
    cancelled = []
    monkeypatch.setattr("croquet_sim.ui.play.hinting.Job.__init__", lambda job, work: None)
    monkeypatch.setattr("croquet_sim.ui.play.hinting.Job.result", lambda job: None)
    monkeypatch.setattr("croquet_sim.ui.play.hinting.Job.cancel", lambda job: cancelled.append(job))
    phase = begin(driver, SUDDEN_DEATH).area.phase
    aim_at(driver, -4 + 1j)
    driver.key("h")
    driver.move((300, 300))
    assert phase.asking and not cancelled
    driver.key(key)
    assert not phase.asking and len(cancelled) == 1
