"""The drills, played with the mouse and the keys."""

import pytest

from croquet_sim.common.jobs import Job
from croquet_sim.croquet.aiming.markers import solve
from croquet_sim.learn.drills.file import drills_folder, shipped_drills
from croquet_sim.learn.progress import ACHIEVEMENTS
from croquet_sim.ui.learn.drills.scene import DrillAiming, DrillScene
from croquet_sim.ui.learn.drills.summary import Summary
from tests.ui.learn.pupil import cut_short_in_either_language, point, press, visit, wait_for

IN_THE_RING, WIDE = -1.8 - 1.25j, -2.3 - 1.25j
SHORT = """
name: Two short ones
balls: {red: {at: [-2.6, -1.25], next: 3}, black: in-hand}
tries: 2
goal: {balls: {red: {at: [-1.8, -1.25]}}, tolerance: 0.2}
"""


def strike_at(driver, spot):
    driver.click(point(driver, spot))
    driver.key("space")
    driver.settle(step=1)


def headline(driver):
    return driver.scene.area.phase.headline(driver.app.say)


def begin_own(driver, text=SHORT):
    drills_folder().mkdir(parents=True)
    (drills_folder() / "mine.yaml").write_text(text)
    visit(driver, "drills")
    driver.click("hand.none")
    driver.wheel(driver.control("position").rect.center, -20)
    press(driver, "mine.yaml")
    wait_for(driver, lambda: not driver.scene.bots.work())
    return driver.scene


@pytest.mark.parametrize(("allowance", "made"), [(0, range(4)), (0.11, range(9, 11))])
def test_the_slope_drill_is_won_by_aiming_uphill_and_not_otherwise(driver, monkeypatch, allowance, made):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    visit(driver, "drills")
    press(driver, "hand.none")
    driver.wheel(driver.control("position").rect.center, -20)
    press(driver, "slopes")
    scene, ring = driver.scene, -1.9 - 0.7j
    for _ in range(10):
        strike_at(driver, ring + 1j * allowance * abs(ring - scene.area.match.position.spot("red")))
    assert sum(each.made for each in scene.run.tries) in made


def test_ten_tries_reset_by_themselves_and_end_with_the_score(driver):
    visit(driver, "drills")
    assert not cut_short_in_either_language(driver)
    press(driver, "hand.none", "position")
    scene, starts = driver.scene, set()
    for number in range(10):
        assert isinstance(scene.area.phase, DrillAiming) and not driver.has("undo")
        starts.add(scene.area.match.position.spot("red"))
        strike_at(driver, IN_THE_RING if number < 7 else WIDE)
    assert len(starts) == 10 and headline(driver) == "7 of 10, best 7"
    assert [abs(each.stops["red"] - IN_THE_RING) < 0.05 for each in scene.run.tries] == [True] * 7 + [
        False
    ] * 3
    assert not cut_short_in_either_language(driver)
    assert driver.scene.area.phase.remark(driver.app.say) == "A silver medal! Gold takes 9 of 10."
    driver.key("enter")
    assert driver.scene.drill is shipped_drills()["mousetrap"]


def test_a_coachs_drill_keeps_its_best_and_gets_the_bots_scores(driver):
    scene = begin_own(driver)
    for spots, words in (
        ((IN_THE_RING, IN_THE_RING), "2 of 2, best 2"),
        ((WIDE, IN_THE_RING), "1 of 2, best 2"),
    ):
        for spot in spots:
            strike_at(driver, spot)
        assert headline(driver) == words
        driver.key("space")
    assert list(ACHIEVEMENTS.load()[0].most_made.values()) == [2]
    assert 0 < scene.bots.by_level["easy"] < scene.bots.by_level["club"] < scene.bots.by_level["expert"] <= 2


def test_a_run_goes_again_until_it_earns_a_medal_and_then_leads_on(driver):
    scene = begin_own(driver)
    for spot in (WIDE, WIDE):
        strike_at(driver, spot)
    assert scene.area.phase.remark(driver.app.say).startswith("Bronze takes")
    driver.key("enter")
    assert driver.scene is scene and not scene.run.tries
    for spot in (IN_THE_RING, IN_THE_RING):
        strike_at(driver, spot)
    assert scene.area.phase.remark(driver.app.say).startswith("A gold medal!")
    assert not cut_short_in_either_language(driver)
    driver.key("enter")
    assert driver.scene.drill is shipped_drills()["straight-hoops"]


def test_one_space_too_many_does_not_skip_the_score(driver):
    begin_own(driver)
    strike_at(driver, IN_THE_RING)
    driver.click(point(driver, WIDE))
    for _ in range(3):  # strike, skip the rolling, and once more
        driver.key("space")
    assert headline(driver) == "1 of 2, best 1"


def test_a_run_with_a_hint_sets_no_best(driver):
    scene = begin_own(driver)
    driver.key("h")
    wait_for(driver, lambda: scene.area.phase.aim.speed)
    driver.key("space")
    driver.settle(step=1)
    strike_at(driver, IN_THE_RING)
    assert headline(driver) == "2 of 2" and not ACHIEVEMENTS.load()[0].most_made


@pytest.mark.parametrize("stop", ["escape", "h", "aim"])
def test_a_hint_that_is_stopped_never_comes_and_the_run_still_counts(driver, monkeypatch, stop):
    scene, wide = begin_own(driver), point(driver, WIDE)
    with monkeypatch.context() as slowly:
        slowly.setattr(Job, "result", lambda job: None)
        driver.key("h")
        assert scene.area.phase.asking
        driver.click(wide) if stop == "aim" else driver.key(stop)
        scene.update(0.01)
        assert driver.scene is scene and scene.area.phase.asking is None
    driver.click(point(driver, IN_THE_RING + 0.05))
    driver.key("space")
    driver.settle(step=1)
    strike_at(driver, IN_THE_RING)
    assert headline(driver) == "2 of 2, best 2"


def test_a_goal_that_nobody_can_meet_is_pointed_out(driver):
    begin_own(
        driver,
        "balls: {red: {at: [1.5, 0], next: 6}, black: in-hand}\ntries: 1\ngoal: {balls: {red: {next: 3}}}",
    )
    strike_at(driver, 2 + 0j)
    assert "check its goal" in driver.scene.area.phase.remark(driver.app.say)


def test_strokes_are_counted_to_the_peg(driver):
    begin_own(driver, "balls: {red: {at: [-3, 1], next: home-peg}, black: in-hand}\nvary: 0\nuntil: home-peg")
    strike_at(driver, -4.4 + 0.3j)
    strike_at(driver, -5.3 - 0.15j)
    assert isinstance(driver.scene.area.phase, Summary) and headline(driver) == "2 strokes, best 2"
    assert not cut_short_in_either_language(driver)


def test_an_example_is_copied_and_a_bad_file_says_what_is_wrong(driver):
    visit(driver, "drills")
    press(driver, "own", "copy", "own", "copy")
    assert sorted(path.name for path in drills_folder().iterdir()) == ["position-2.yaml", "position.yaml"]
    (drills_folder() / "position.yaml").write_text(SHORT.replace("tries", "trys"))
    press(driver, "tab.lessons", "tab.drills")
    driver.wheel(driver.control("position").rect.center, -20)
    press(driver, "position.yaml")
    assert "line 4" in driver.scene.text and "did you mean 'tries'" in driver.scene.text


@pytest.mark.parametrize("name", shipped_drills())
def test_every_drill_opens_with_room_for_its_words(driver, name):
    visit(driver, "drills")
    press(driver, name)
    assert isinstance(driver.scene.area.phase, DrillAiming) and not cut_short_in_either_language(driver)


@pytest.mark.parametrize(("astray", "made"), [(0, 1), (1j, 0)])
def test_the_odds_of_a_split_are_those_of_both_rings(driver, astray, made):
    driver.set(hand="none")
    drill = next(each for each in shipped_drills().values() if each.goal and len(each.goal.rings) == 2)
    driver.app.open(scene := DrillScene(driver.app, drill))
    phase, (striker, other) = scene.area.phase, drill.goal.rings.values()
    phase.gestures.take(solve(phase.aim, other.centre + astray, striker.centre).aim)
    driver.settle()
    assert (phase.odds.made, phase.odds.next_point, len(phase.odds.stops)) == (made, None, 2)
