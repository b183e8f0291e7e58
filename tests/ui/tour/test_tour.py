"""The tour, through the window."""

import pytest

from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.match.saves import Autosave, latest_unfinished
from croquet_sim.players.record_file import read_record
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.tour.file import tour_gardens
from croquet_sim.tour.terms import match_for
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.game_over import GameOver
from croquet_sim.ui.replay.actions import branch
from croquet_sim.ui.replay.opening import continue_game
from croquet_sim.ui.tour.companion import TourCompanion
from croquet_sim.ui.tour.portrait import draw_portrait
from croquet_sim.ui.tour.scene import TourScene, match_scene
from tests.matches import begun_at, play
from tests.tour.test_tasks import TASKS, WINS
from tests.ui.learn.pupil import cut_short_in_either_language, wait_for

LONG_ROQUET = """
court: orchard
balls: {red: {at: [2.8, 2.6], next: 6}, black: {at: [4.5, 2.6], next: 6}}
turn: {ball: red, may_roquet: true}
"""


def open_tour(driver, *stars):
    record_progress(stars=stars)
    driver.app.open(MenuScene(driver.app))
    driver.app.open(TourScene(driver.app))
    driver.tick()


def begin_in_orchard(driver, *intents):
    match, near = match_for(TASKS["orchard/feat"], driver.app.settings, 1), begun_at(LONG_ROQUET, "none")
    players = match.players | {"red": near.players["red"]}
    match = match._replace(players=players, games=play(near, *intents).games)
    driver.app.open(MenuScene(driver.app))
    driver.app.open(scene := match_scene(driver.app, match, Autosave()))
    driver.tick()
    return scene


def companion(driver):
    return next(each for each in driver.scene.companions if isinstance(each, TourCompanion))


def end(driver, loser):
    scene = driver.scene
    scene.controller.play(CroquetMove(Intent(action="concede", by=loser)))
    scene.area.catch_up()
    scene.area.next_turn()
    driver.tick(1)
    assert isinstance(scene.area.phase, GameOver) and not cut_short_in_either_language(driver)


def test_a_first_win_is_kept_and_recorded_and_leads_to_the_next_host(driver):
    open_tour(driver)
    driver.key("enter")
    assert driver.scene.area.name("black") == "Puppy"
    end(driver, "black")
    assert load_progress().stars == {"yard/win"}
    assert [result.won for result in read_record()[0].values()] == [True]
    driver.key("enter")
    assert driver.scene.task.key == "garden/win"
    driver.key("escape")
    assert isinstance(driver.scene, MenuScene)


def test_a_loss_offers_the_same_task_again_and_the_rematch_counts(driver):
    open_tour(driver, "yard/win")
    for name in ("garden.yard", "task.short", "play"):
        driver.click(name)
    end(driver, "red")
    assert "yard/short" not in load_progress().stars and not driver.has("next_action")
    driver.key("enter")
    assert driver.scene.area.match.guide == "short"
    end(driver, "black")
    assert "yard/short" in load_progress().stars


def test_the_last_first_win_leads_back_to_the_stars_that_are_left_and_the_last_star_to_the_tour(driver):
    open_tour(driver, *TASKS.keys() - {"hillside/win", "hillside/short"})
    driver.key("enter")
    end(driver, "black")
    driver.key("enter")
    assert (driver.scene.area.match.tour, driver.scene.area.match.guide) == ("hillside", "short")
    end(driver, "black")
    driver.key("enter")
    assert isinstance(driver.scene, TourScene) and not cut_short_in_either_language(driver)


def test_a_locked_garden_leads_to_the_host_who_comes_first(driver):
    open_tour(driver, "yard/win")
    driver.click("garden.manor")
    assert not driver.has("play")
    driver.key("enter")
    assert driver.scene.task.key == "garden/win"


def test_a_game_is_continued_with_its_host_and_its_guide(driver):
    open_tour(driver, "yard/win")
    for name in ("garden.yard", "task.short", "play"):
        driver.click(name)
    driver.scene.area.play(Intent(0, 1.5))
    driver.scene.close()
    driver.speak("ru")
    continue_game(driver.app, latest_unfinished())
    wait_for(driver, lambda: hasattr(driver.scene, "area"))
    match = driver.scene.area.match
    assert (match.guide, match.players["black"].name, match.players["black"].habit) == (
        "short",
        "Щенок",
        "hard_hitting",
    )
    end(driver, "black")
    assert "yard/short" in load_progress().stars


def test_playing_on_from_a_past_game_earns_nothing(driver):
    match = branch(match_for(TASKS["yard/win"], driver.app.settings, 1), 0, 0)
    driver.app.open(match_scene(driver.app, match, None))
    end(driver, "black")
    assert not load_progress().stars


@pytest.mark.parametrize(("stars", "asks"), [((), False), (WINS, True), (TASKS, False)])
@pytest.mark.parametrize("key", ["h", "u"])
def test_help_is_asked_about_only_if_it_would_leave_nothing_to_play_for(driver, stars, asks, key):
    record_progress(stars=stars)
    scene = begin_in_orchard(driver, PASS, PASS)
    driver.key(key)
    assert bool(scene.controller.match.entry.aids) is not asks and driver.has("confirm") is asks
    if asks:
        driver.click("confirm")
        assert scene.controller.match.entry.aids


@pytest.mark.parametrize(("is_helped", "stars"), [(False, {"orchard/feat"}), (True, set())])
@pytest.mark.parametrize("watches", [True, False])
def test_the_feat_is_kept_as_soon_as_it_is_struck_unless_there_was_help(driver, is_helped, stars, watches):
    scene, titles = begin_in_orchard(driver), set()
    if is_helped:
        scene.controller.request(0, "hint")
    scene.area.play(Intent(0, 2.6, (Item("roquet", "black"),)))
    for _ in range(40 if watches else 1):
        driver.tick(0.2)
        titles.add(scene.area.banner.moment and scene.area.banner.moment.title)
    assert ("A new star!" in titles) is (watches and not is_helped)
    scene.close()
    assert load_progress().stars == stars


@pytest.mark.parametrize("garden", tour_gardens().values(), ids=list(tour_gardens()))
def test_all_that_a_host_says_has_room(driver, garden):
    open_tour(driver, *WINS - {f"{garden.name}/win"})
    for kind in ("short", "feat", "win"):
        driver.click(f"task.{kind}")
        assert not cut_short_in_either_language(driver)
    driver.click("play")
    driver.tick()
    for occasion, lines in garden.host.says.items():
        for earlier in range(len(lines) if occasion not in ("won", "lost") else 0):
            companion(driver).remark = garden.host.remark(occasion, earlier)
            assert not cut_short_in_either_language(driver)
    end(driver, "black")


def test_a_portrait_changes_with_its_mood(driver):
    open_tour(driver)
    ui, pictures = driver.app.ui, set()
    for mood in ("calm", "glad", "sorry", "calm"):
        ui.fill(ui.rect, "#000000")
        draw_portrait(ui, tour_gardens()["manor"].host, (100, 100), 60, mood)
        pictures.add(bytes(ui.surface.get_buffer()))
    assert len(pictures) == 3
