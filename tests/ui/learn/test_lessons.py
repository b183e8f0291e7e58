"""The lessons, played with the mouse."""

import random

import pytest

from croquet_sim.learn.lesson import course
from croquet_sim.learn.progress import PROGRESS, load_progress, record_progress
from croquet_sim.ui.learn.lessons.scene import LessonScene
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.shell.rulebook import Rulebook
from tests.ui.cards.seating import written
from tests.ui.learn.pupil import attempt, cut_short_in_either_language, point, press, prompt, strike, visit

LESSONS = {lesson.name: lesson for lesson in course()}


def begin(driver, name):
    driver.app.open(LessonScene(driver.app, LESSONS[name]))
    driver.settle(step=1)
    return driver.scene


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_won_at_the_first_try_by_doing_what_it_says(driver, name):
    scene, rng = begin(driver, name), random.Random(name)
    for index in range(len(scene.lesson.tasks)):
        if index:
            press(driver, "next_task")
        assert not cut_short_in_either_language(driver)
        rings = [point(driver, ring.centre) for ring in scene.task.rings]
        assert all(map(scene.area.lawn.camera.view.collidepoint, rings))
        assert attempt(driver, slip=(rng.uniform(-3, 3), rng.uniform(-3, 3))), scene.task.name
        assert not cut_short_in_either_language(driver)
    assert load_progress().finished == {name}


@pytest.mark.parametrize("name", ["opening", "rover"])
def test_show_me_lays_out_a_stroke_that_meets_the_goal(driver, name):
    for _ in begin(driver, name).lesson.tasks:
        press(driver, "show_me")
        assert prompt(driver).startswith("Here is one way")
        assert strike(driver)
        driver.key("space")


def test_once_a_slope_has_been_shown_nothing_gives_the_allowance_away(driver):
    scene = begin(driver, "slopes")
    assert attempt(driver)
    press(driver, "next_task")
    prompts = set()
    for spot in (-2.1 - 0.8j, -2.1 - 1.8j):  # the one would stop in the ring, and the other far beyond it
        driver.click(point(driver, spot))
        driver.settle()
        prompts.add(prompt(driver))
        assert scene.area.phase.level == "short" and not driver.has("odds")
    assert len(prompts) == 1


def test_a_miss_gets_a_tip_and_one_click_tries_again(driver):
    scene = begin(driver, "aiming")
    start = scene.area.match.position
    driver.click(point(driver, -3.2 - 1.7j))
    driver.settle()
    assert "will not do it" in prompt(driver)
    assert not strike(driver)
    assert not cut_short_in_either_language(driver) and driver.has("try_again")
    driver.click(point(driver, -3 - 1.2j))
    assert (scene.area.match.position, scene.index, load_progress().finished) == (start, 0, set())
    driver.click(point(driver, -2.9 - 0.85j))
    driver.settle()
    assert prompt(driver).startswith("That will do it")


def test_retry_goes_back_only_to_the_start_of_the_task(driver):
    scene = begin(driver, "opening")
    assert attempt(driver)
    press(driver, "next_task")
    after_the_first = scene.area.match.position
    driver.click(point(driver, -2.8 + 0.5j))
    assert not strike(driver)
    press(driver, "try_again")
    assert (scene.area.match.position, scene.index) == (after_the_first, 1)


def test_a_paragraph_opens_its_rule(driver):
    begin(driver, "oil")
    press(driver, "task.21")
    assert isinstance(driver.scene, Rulebook) and driver.scene.paragraph == 21


def test_the_list_goes_on_from_the_first_unfinished_lesson_and_remembers(driver):
    PROGRESS.path.parent.mkdir()
    PROGRESS.path.write_text("finished: [aiming, calls]")
    lessons = visit(driver, "lessons")
    assert not cut_short_in_either_language(driver)
    press(driver, "go")
    for button in ("next_task", "next_lesson"):
        assert driver.scene.lesson.name == "opening" and attempt(driver)
        press(driver, button)
    assert driver.scene.lesson.name == "swing"
    press(driver, "back")
    assert driver.scene.page is lessons
    assert visit(driver, "lessons").finished == {"aiming", "opening", "calls"}


def test_after_the_last_lesson_the_way_leads_to_a_game(driver):
    record_progress(finished=LESSONS)
    driver.app.open(MenuScene(driver.app))
    press(driver, "learn", "go")
    assert driver.scene.area.match.tour == "yard"


def test_a_damaged_record_is_reported_and_the_lessons_open(driver, monkeypatch):
    notices = []
    monkeypatch.setattr(driver.app, "notify", notices.append)
    PROGRESS.path.parent.mkdir()
    PROGRESS.path.write_text("finished: [aim")
    visit(driver, "lessons")
    assert driver.has("aiming") and "set aside" in notices[0]


def test_progress_that_cannot_be_written_still_shows(driver, monkeypatch):
    notices = []
    monkeypatch.setattr(driver.app, "notify", notices.append)
    PROGRESS.path.parent.write_text("a file where the folder should be")
    lessons = visit(driver, "lessons")
    press(driver, "drive")
    assert attempt(driver)
    press(driver, "next_task")
    assert attempt(driver)
    press(driver, "back")
    assert lessons.finished == {"drive"} and "could not be saved" in notices[0]


@pytest.mark.parametrize(
    ("times", "said"), [(2.5, "too hard"), (0.4, "too soft"), (-0.5, "has to stop inside")]
)
def test_a_miss_of_the_ring_is_explained_and_the_ring_stays_while_the_ball_rolls(
    driver, monkeypatch, times, said
):
    driver.app.open(scene := LessonScene(driver.app, course()[0]))
    phase, ring = scene.area.phase, scene.task.rings[0]
    phase.gestures.take(phase.aim.stopping_at(phase.aim.spot + (ring.centre - phase.aim.spot) * times))
    driver.key("space")
    drawn = []
    monkeypatch.setattr(
        "croquet_sim.ui.learn.goal_aiming.draw_ring", lambda ui, camera, at, *rest: drawn.append(at)
    )
    driver.tick(0.5)
    assert drawn == [ring.centre] and not scene.area.phase.has_ruled
    driver.settle()
    assert said in written(driver)


def test_the_camera_stands_behind_a_ball_that_the_pupil_left_nearer_the_hoop_than_the_solution_does(driver):
    scene = begin(driver, "swing")
    driver.click(point(driver, -1.75 - 1.25j))
    assert strike(driver)
    press(driver, "next_task")
    driver.settle(step=1)
    assert not scene.was_set_out and scene.area.match.position.spot("red").real > -1.85
    assert scene.area.lawn.camera.ahead.real > 0.5  # hoop 3 is run eastward
