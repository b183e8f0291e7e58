"""From the menu to a winner, by mouse events alone. A bot only advises which stroke to try."""

import pytest

from croquet_sim.bots import choose
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import toss
from croquet_sim.match.saves import latest_unfinished
from croquet_sim.referee.position import ORDER, OTHER_TEAM, TEAM
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.game_over import GameOver
from tests.ui.cards.seating import written
from tests.ui.croquet import agree, play_by_mouse, show_whole_court


@pytest.fixture
def setup(driver, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    driver.app.open(MenuScene(driver.app))
    driver.click("play")
    return driver


def seat_people(driver, count):
    driver.click(f"count.{count}")
    for ball in ORDER[:count]:
        driver.click(f"{ball}.who.human")
        agree(driver, f"{ball}.hand.none")


@pytest.mark.parametrize("count", [2, 4], ids=["singles", "doubles"])
def test_a_whole_game_is_played_to_the_last_peg(setup, count, monkeypatch):
    monkeypatch.setattr("croquet_sim.ui.play.game_over.Reviewer.poll", lambda _: False)  # tested apart
    seat_people(setup, count)
    show_whole_court(setup)
    agree(setup, "guide.contact")
    setup.click("start")
    scene = setup.scene
    setup.settle()
    for number in range(400):
        if scene.area.match.position.winner:
            break
        play_by_mouse(setup, choose(scene.area.match.position, "club", HANDS["expert"], number).intent)
        assert len(scene.area.match.game.strokes) == number + 1
    end = scene.area.match.position
    assert end.winner and all(end.is_finished(ball) for ball in end.balls if TEAM[ball] == end.winner)
    assert isinstance(scene.area.phase, GameOver) and setup.has("rematch")
    setup.click("leave")
    assert isinstance(setup.scene, MenuScene) and latest_unfinished() is None


def test_one_click_starts_a_good_first_game(setup):
    setup.click("start")
    match = setup.scene.area.match
    assert [player.kind for player in match.players.values()] == ["human", "easy"]
    assert match.players["red"].hand == "club"
    assert match.position.options.self_release and match.position.plummers == 8


def test_what_was_agreed_reaches_the_match(setup):
    for name in (
        "count.4",
        "terms",
        "best_of.3",
        "first.black",
        "red_home.east",
        "strict_calls",
        "guide.none",
    ):
        setup.click(name)
    setup.click(setup.control("lawn").rect.move(-2, 0).midright)
    setup.click("done")
    setup.click("start")
    match, start = setup.scene.area.match, setup.scene.area.match.game.start
    assert (len(start.balls), match.best_of, match.guide) == (4, 3, "none")
    assert (start.turn.ball, start.red_home, start.plummers) == ("black", "east", 13)
    assert start.options.strict_calls and not start.options.self_release


@pytest.mark.parametrize("pick", ["first", "east"])
def test_the_winner_of_the_toss_takes_the_first_stroke_or_an_end(setup, pick):
    seat_people(setup, 2)
    for name in ("terms", "first.toss", "done", "start", pick):
        setup.click(name)
    start, winner = setup.scene.area.match.position, toss(7)
    assert start.turn.ball == (winner if pick == "first" else OTHER_TEAM[winner])
    assert pick == "first" or start.route(winner).points[-1].name == "east"


def test_a_match_goes_to_a_third_game_at_one_all_with_changes_of_ends(setup):
    seat_people(setup, 2)
    agree(setup, "best_of.3")
    setup.click("start")
    scene, starts = setup.scene, []
    for last in (False, False, True):
        starts.append((scene.area.match.position.turn.ball, scene.area.match.position.red_home))
        for name in ("menu", "concede", "confirm"):  # by whoever has the first stroke
            setup.click(name)
        setup.settle()
        assert setup.has("rematch") == last
        if not last:
            setup.click("next_game")
            setup.settle()
    assert starts == [("red", "west"), ("black", "east"), ("red", "west")]
    assert scene.area.match.score == {"red": 1, "black": 2}
    setup.click("rematch")
    assert scene.area.match.score == {"red": 0, "black": 0}


@pytest.mark.parametrize(
    ("typed", "shown"), [("<b>Ann", "<b>Ann"), ("{0}{name}", "{0}{name}"), ("../x", "../x"), ("A\0nn", "Ann")]
)
def test_a_name_is_shown_as_typed(setup, typed, shown):
    setup.click("red.name")
    setup.type(typed)
    setup.click("start")
    assert f"{shown} 0" in written(setup)


def test_a_game_that_was_left_can_be_continued(setup):
    seat_people(setup, 2)
    for name in ("terms", "best_of.3", "done", "start", "menu", "pass", "confirm"):
        setup.click(name)
    setup.settle()
    match = setup.scene.area.match
    for name in ("menu", "leave", "continue"):
        setup.click(name)
    setup.settle()
    assert setup.scene.area.match == match and match.position.turn.ball == "black"
