"""Puzzles, solved with the mouse and the keys."""

import datetime
import shutil
from pathlib import Path

from croquet_sim.croquet.match import Match, Player
from croquet_sim.learn.progress import ACHIEVEMENTS
from croquet_sim.learn.puzzles.file import load_puzzle, own_puzzle_paths, puzzles_folder, shipped_puzzles
from croquet_sim.learn.puzzles.judging import puzzle_of
from croquet_sim.ui.learn.puzzles.result import PuzzleResult
from croquet_sim.ui.learn.puzzles.scene import PuzzleScene
from croquet_sim.ui.practice.scene import PracticeScene
from croquet_sim.ui.replay.viewer import ViewerScene
from tests.ui.croquet import drag_marker
from tests.ui.learn.pupil import cut_short_in_either_language, press, visit, wait_for

SAMPLE = Path(__file__).parents[2] / "samples" / "puzzle-2.yaml"
STAKING = load_puzzle(SAMPLE)


def begin_sample(driver):
    puzzles_folder().mkdir(parents=True)
    shutil.copy(SAMPLE, puzzles_folder() / "Mine.yaml")
    visit(driver, "puzzles")
    press(driver, "own.1")
    driver.settle(step=1)
    return driver.scene


def result(driver):
    scene = driver.scene
    wait_for(driver, lambda: scene.controller.judgement and isinstance(scene.area.phase, PuzzleResult))
    driver.settle(step=1)
    assert not cut_short_in_either_language(driver)
    return scene.area.phase


def answer(driver, intent):
    driver.scene.area.play(intent)
    return result(driver)


def test_a_wrong_answer_keeps_the_solution_hidden_and_a_right_one_is_kept(driver):
    scene = begin_sample(driver)
    wrong = answer(driver, STAKING.obvious)
    assert wrong.words(driver.app.say)[0] == "There is a better stroke" and list(wrong.shown) == ["answer"]
    assert not driver.has("watch.solution") and not ACHIEVEMENTS.load()[0].solved
    driver.key("space")
    driver.settle(step=1)
    drag_marker(driver, "red", 4.5 + 0.46j)
    drag_marker(driver, "black", 5.05 - 0.046j)
    press(driver, "strike")
    right = result(driver)
    assert right.is_solved and right.words(driver.app.say)[1] == "Black must start again."
    assert ACHIEVEMENTS.load()[0].solved == {"mine"}
    stroke = scene.area.match.strokes[0]
    assert stroke.swing[:2] == (stroke.intent.angle, stroke.intent.speed)
    press(driver, "watch.obvious")
    assert scene.area.phase.stroke.intent == STAKING.obvious


def test_a_hint_names_the_idea_and_an_answer_after_the_solution_does_not_count(driver):
    scene = begin_sample(driver)
    driver.key("h")
    assert scene.task(driver.app.say).endswith("Hint: Stake the opponent.") and not scene.area.phase.aim.speed
    press(driver, "solution")
    assert set(result(driver).shown) == {"solution", "obvious"}
    press(driver, "retry")
    assert answer(driver, STAKING.solution).is_solved and not ACHIEVEMENTS.load()[0].solved


def test_the_puzzle_of_the_day_is_recorded_and_leads_to_the_first_unsolved(driver):
    visit(driver, "puzzles")
    assert not cut_short_in_either_language(driver)
    press(driver, "daily")
    day = driver.scene.controller.offer.day
    daily = puzzle_of(day, shipped_puzzles())
    assert driver.scene.puzzle is daily and abs((day - datetime.date.today()).days) <= 1
    assert answer(driver, daily.solution).is_solved
    kept = ACHIEVEMENTS.load()[0]
    assert (kept.solved, kept.days) == ({daily.key}, {day})
    driver.key("space")
    assert driver.scene.puzzle is next(each for each in shipped_puzzles() if each is not daily)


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


def test_n_aims_and_the_solution_is_shown_as_the_solution(driver):
    scene = begin_sample(driver)
    driver.key("n")
    assert driver.scene is scene and scene.area.phase.aim.speed
    driver.click("solution")
    assert scene.area.phase.prompt(driver.app.say).text == "The solution"
