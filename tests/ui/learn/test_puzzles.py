"""Puzzles, solved with the mouse and the keys."""

import datetime
import shutil
from pathlib import Path

from croquet_sim.croquet.match import Match, Player
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements, record_achievements
from croquet_sim.learn.puzzles.file import load_puzzle, own_puzzle_paths, puzzles_folder
from croquet_sim.learn.puzzles.listing import daily_listing
from croquet_sim.ui.learn.puzzles.result import PuzzleResult
from croquet_sim.ui.learn.puzzles.scene import PuzzleScene
from croquet_sim.ui.practice.scene import PracticeScene
from croquet_sim.ui.replay.viewer import ViewerScene
from tests.ui.croquet import drag_marker, show_whole_court
from tests.ui.learn.pupil import cut_short_in_either_language, point, press, prompt, visit, wait_for

SAMPLES = Path(__file__).parents[2] / "samples"
STAKING = load_puzzle(SAMPLES / "puzzle-2.yaml")


def begin_sample(driver, version):
    puzzles_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / f"puzzle-{version}.yaml", puzzles_folder() / "Mine.yaml")
    visit(driver, "puzzles")
    press(driver, "own.1")
    driver.settle(step=1)
    return driver.scene


def result(driver):
    scene = driver.scene
    wait_for(driver, lambda: isinstance(scene.area.phase, PuzzleResult) and not scene.controller.is_judging)
    driver.settle(step=1)
    assert not cut_short_in_either_language(driver)
    return scene.area.phase.state, scene.area.phase.text(driver.app.say)


def play(driver, *intents):
    for intent in intents:
        driver.settle(step=1)
        driver.scene.area.play(intent)
    return result(driver)


def solution(puzzle):
    return [stroke.intent for stroke in puzzle.lines["solution"]]


def solved():
    return ACHIEVEMENTS.load()[0].solved


def test_a_goal_is_missed_taken_back_and_reached_with_the_mouse(driver):
    show_whole_court(driver)
    scene = begin_sample(driver, 3)
    for spot in (2.0 + 0j, 2.0 - 0.8j):
        driver.click(point(driver, spot))
        press(driver, "strike")
    state, text = result(driver)
    assert state == "missed" and "Black to play" in text and not solved()
    press(driver, "result.take_back")
    assert len(scene.controller.answer) == 1
    driver.click(point(driver, 2.5 + 0j))
    driver.settle(step=1)
    assert prompt(driver) == "This stroke reaches the goal."
    press(driver, "strike")
    assert result(driver) == ("solved", "Spend one stroke on getting into position.") and solved() == {"mine"}
    driver.key("space")
    assert (driver.scene.controller.offer.level, driver.scene.controller.offer.number) == ("easy", 1)


def test_hints_come_one_at_a_time_and_aim_nothing(driver):
    scene, say = begin_sample(driver, 3), driver.app.say
    assert scene.task(say) == "Run hoop 6 this turn."
    driver.key("h")
    assert scene.task(say).endswith("\nHint: Spend one stroke on getting into position.")
    driver.key("h")
    assert (
        scene.task(say).endswith("position. It can be done in 2 strokes.") and not scene.area.phase.aim.speed
    )
    assert not cut_short_in_either_language(driver)


def test_the_solution_is_shown_stroke_by_stroke_and_an_answer_after_it_does_not_count(driver):
    scene = begin_sample(driver, 3)
    driver.key("n")
    assert driver.scene is scene and scene.area.phase.aim.speed
    driver.click("solution")
    for stroke in scene.puzzle.lines["solution"]:
        assert (scene.area.phase.stroke, prompt(driver)) == (stroke, "The solution")
        driver.key("enter")
    assert result(driver)[0] == "solution"
    press(driver, "result.retry")
    state, text = play(driver, *solution(scene.puzzle))
    assert state == "solved" and "You had seen the solution" in text and not solved()


def test_with_no_goal_an_answer_is_weighed_against_the_solution(driver):
    scene = begin_sample(driver, 2)
    state, text = play(driver, STAKING.obvious)
    assert state == "missed" and text.startswith("Yours wins") and not solved()
    driver.key("space")
    driver.settle(step=1)
    drag_marker(driver, "red", 4.5 + 0.46j)
    drag_marker(driver, "black", 5.05 - 0.046j)
    press(driver, "strike")
    state, text = result(driver)
    assert state == "solved" and text.endswith("Black must start again.") and solved() == {"mine"}
    press(driver, "result.solution")
    assert "the stroke in your game" in result(driver)[1]
    press(driver, "result.played")
    assert scene.area.phase.stroke.intent == STAKING.obvious


def test_the_puzzle_of_the_day_adds_to_the_count_and_the_streak_that_were_stored(driver):
    today = datetime.date.today()
    earlier = frozenset(today - datetime.timedelta(days=n) for n in (1, 2))
    record_achievements(Achievements(solved=frozenset({"one-of-the-last-release"}), days=earlier))
    visit(driver, "puzzles")
    assert not cut_short_in_either_language(driver)
    press(driver, "daily")
    daily = daily_listing(today)
    assert play(driver, *solution(daily.load()))[0] == "solved" and driver.scene.controller.streak == 3
    assert solved() == {"one-of-the-last-release", daily.key}
    driver.key("space")
    assert driver.scene.controller.offer.number == 1 + (daily.number == 1)


def test_a_damaged_puzzle_is_reported_and_the_list_stays(driver, monkeypatch):
    monkeypatch.setattr(driver.app, "notify", (notices := []).append)
    puzzles_folder().mkdir(parents=True)
    (puzzles_folder() / "bad.yaml").write_text("balls: [")
    page = visit(driver, "puzzles")
    press(driver, "own.1")
    assert driver.scene.page is page and "bad.yaml" in notices[0]


def blundered(red):
    match = Match.begin(STAKING.position, {"red": red, "black": Player(kind="club")}, seed=1)
    return match.with_stroke(match.attempt(STAKING.obvious))


def test_a_review_makes_a_puzzle_of_a_persons_blunder_and_not_of_a_bots(driver, monkeypatch):
    monkeypatch.setattr(driver.app, "notify", (notices := []).append)
    for red, count in ((Player(kind="easy"), 0), (Player("Ann"), 1), (Player("Ann again"), 1)):
        driver.app.open(ViewerScene(driver.app, blundered(red), page="story"))
        driver.settle(0.5, most=30_000)
        assert len(own_puzzle_paths()) == count
    assert notices == ["1 mistake from this game is now among your puzzles."]
    visit(driver, "puzzles")
    press(driver, "own.1")
    assert isinstance(driver.scene, PuzzleScene) and driver.scene.puzzle.obvious == STAKING.obvious


def test_a_stroke_of_a_replay_opens_in_practice_with_one_click(driver):
    driver.app.open(viewer := ViewerScene(driver.app, blundered(Player(kind="easy", hand="beginner"))))
    assert not cut_short_in_either_language(driver)
    driver.click("practice")
    area = driver.scene.area
    assert isinstance(driver.scene, PracticeScene) and area.match.player("red") == Player(hand="beginner")
    assert (area.match.position, area.phase.aim.intent) == (STAKING.position, STAKING.obvious)
    press(driver, "back")
    assert driver.scene is viewer
