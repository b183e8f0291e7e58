from pathlib import Path

import pytest

from cardgame import build_deck
from cardgame.bots import choose_move
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.ui.setup.open_cards import open_cards
from tests.cardgame.stories import card_data
from tests.cards.stored import saved_card_games
from tests.ui.cards.seating import click_move, play_by_mouse, sit, wait, written


@pytest.mark.parametrize(
    ("kinds", "options", "language"),
    [
        ("human club", {}, "en"),
        ("easy human easy easy easy easy", {}, "ru"),
        ("human easy human easy", {"pairs": True}, "en"),
        ("human easy", {"tactical": True}, "en"),
        ("human easy easy easy easy easy", {"tactical": True, "pairs": True}, "ru"),
    ],
)
def test_a_game_is_played_by_mouse(driver, kinds, options, language):
    driver.speak(language)
    presenter = sit(driver, kinds, **options)
    clicked = play_by_mouse(driver)
    made = [turn.move for turn in presenter.log if turn.before.turn in presenter.people]
    assert [(m.kind, m.card, m.targets, sorted(m.cards)) for m in made] == [
        (m.kind, m.card, m.targets, sorted(m.cards)) for m in clicked
    ]
    assert presenter.view.game.over
    assert presenter.step.totals == tuple(team.total for team in presenter.result.teams)
    assert driver.has("again")
    assert driver.cut_short() == []
    assert saved_card_games() == []


def test_a_series_from_the_set_up_screen(driver, monkeypatch):
    monkeypatch.setattr("croquet_sim.ui.setup.cards.fresh_seed", lambda: 4)
    open_cards(driver.app)
    for name in ("players.2", "kind.1.easy", "terms", "games.2", "done", "name.0"):
        driver.click(name)
    driver.type("<b>{0}")
    driver.click("deal")
    presenter = driver.scene.presenter
    first = presenter.controller.game.options.first
    play_by_mouse(driver, "club")
    points = [team.points for team in presenter.result.teams]
    assert len(saved_card_games()) == 1
    driver.click("next")
    assert presenter.controller.game.options.first == 1 - first
    play_by_mouse(driver, "club")
    shown = written(driver)
    assert "<b>{0}" in shown
    assert "Game 2 of 2" in shown
    assert f"Series: {points[0] + presenter.result.teams[0].points} points" in shown
    driver.click("again")
    assert (presenter.view.number, presenter.log, presenter.result) == (1, (), None)


def test_every_moment_of_a_game_can_be_drawn(driver):
    presenter, kinds = sit(driver, "human random random", seed=8), set()
    while presenter.showing or not presenter.result:
        if presenter.picking:
            click_move(driver, choose_move("club", presenter.picking.view, 0))
        driver.scene.update(0.2)
        if presenter.thinking and not presenter.showing:
            continue

        kinds.add(presenter.step.kind)
        assert driver.cut_short() == []
        presenter.hurry()
    assert kinds >= {"deal", "own-card", "their-card", "event", "last-round", "stage", "step", "sharks"}


def test_bots_play_on_their_own_and_the_window_then_sleeps(driver):
    presenter = sit(driver, "easy random")
    wait(driver)
    assert presenter.controller.game.over
    assert not driver.tick()


def test_a_home_made_deck(driver):
    sit(driver, "human easy", deck=load_deck(Path(__file__).parents[2] / "samples" / "deck-1.yaml"))
    play_by_mouse(driver)
    assert driver.has("again")


def test_a_row_far_longer_than_a_full_team_stays_on_its_pier(driver):
    thief = card_data(
        "thief", copies=60, ability={"when": "entry", "do": "take", "target": {"team": "opponents"}}
    )
    presenter = sit(driver, "human easy easy", deck=build_deck({"characters": [thief]}), tactical=True)
    play_by_mouse(driver, "easy")
    assert max(map(len, presenter.step.teams)) == 30
    assert max(driver.control(f"member.{uid}").rect.right for uid in range(30)) < 1020
