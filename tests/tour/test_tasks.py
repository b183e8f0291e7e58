"""What earns a star, and what comes next."""

import pytest

from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.croquet.match import Player
from croquet_sim.players.settings import Settings
from croquet_sim.tour.file import tour_gardens
from croquet_sim.tour.stakes import Stakes
from croquet_sim.tour.tasks import all_tasks, next_task, star_count
from croquet_sim.tour.terms import garden_of, match_for
from tests.matches import conceded
from tests.test_samples import SAMPLES

TASKS = {task.key: task for task in all_tasks()}
WINS = {key for key in TASKS if key.endswith("/win")}


def game(key, **settings):
    return match_for(TASKS[key], Settings(**settings), 1)


def done(match):
    return [key for key, task in TASKS.items() if task.is_done_in(match)]


def test_the_terms_are_the_tours_whatever_the_settings():
    match = game("orchard/short", hand="none", swing=True)
    assert match.players["red"] == Player(hand="club", swings=True)
    assert (match.players["black"].kind, match.players["black"].habit) == ("keen", "roqueting")
    assert (match.position.court.name, match.guide, match.is_rated) == ("Orchard", "short", False)
    assert match.position.options.dead_ball_limit and match.position.options.self_release


def test_a_win_earns_the_stars_of_its_own_garden_and_guide():
    assert done(conceded(game("garden/win"))) == ["garden/win"]
    assert done(conceded(game("garden/win", guide="contact"))) == ["garden/win"]
    assert done(conceded(game("garden/short"))) == ["garden/win", "garden/short"]
    assert done(conceded(game("garden/short"), "red")) == done(game("garden/short")) == []


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_help_leaves_only_the_first_star(aid):
    assert done(conceded(game("yard/short").aided("red", aid))) == ["yard/win"]


def test_a_star_outlasts_an_undo_and_is_no_longer_new_in_a_rematch():
    match = game("yard/short")
    won = Stakes(garden_of(match), match, frozenset({"yard/win"})).following(conceded(match))
    undone = won.following(match.aided("red", "undo"))
    assert (undone.earned, undone.open_tasks) == ({"yard/short"}, [])
    again = undone.following(game("yard/short"))
    assert (again.earned, again.open_tasks) == (set(), [TASKS["yard/feat"]])


def test_a_tour_game_comes_back_from_its_trace(tmp_path):
    match = game("manor/short").aided("red", "hint")
    save_trace(tmp_path / "game.json", match)
    assert (loaded := load_trace(tmp_path / "game.json").match) == match
    assert garden_of(loaded).name == "manor"
    assert garden_of(loaded._replace(entry=None)) is garden_of(loaded._replace(tour="")) is None


def test_a_stored_tour_game_opens_as_one():
    match = load_trace(SAMPLES / "trace-3-tour.json").match  # won in one turn, with hints
    assert (garden_of(match).name, done(match)) == ("yard", ["yard/win"])
    assert done(match._replace(entry=match.entry._replace(aids=frozenset()))) == ["yard/win", "yard/feat"]


@pytest.mark.parametrize(
    ("stars", "garden", "due"),
    [
        (set(), None, "yard/win"),
        ({"yard/win", "elsewhere/win"}, None, "garden/win"),
        ({"yard/win"}, "yard", "yard/feat"),
        ({"yard/win", "yard/feat", "yard/short"}, "yard", "garden/win"),
        (WINS | {"yard/feat"}, None, "yard/short"),
        (set(TASKS), "yard", None),
    ],
)
def test_the_next_task(stars, garden, due):
    assert next_task(stars, tour_gardens().get(garden)) == TASKS.get(due)


def test_a_first_win_opens_the_short_guide_and_the_next_garden():
    def opened(stars):
        return [key for key, task in TASKS.items() if not task.waits_for(stars)]

    assert opened({"yard/feat"}) == ["yard/win", "yard/feat"]
    assert opened({"yard/win"}) == ["yard/win", "yard/feat", "yard/short", "garden/win", "garden/feat"]
    assert opened(WINS) == list(TASKS)
    assert TASKS["hillside/feat"].waits_for({"yard/win"}).key == "garden/win"
    assert star_count(WINS | {"elsewhere/win"}) == (5, 15)
