"""The set-up of either game is remembered from one evening to the next."""

import dataclasses
import shutil
from pathlib import Path

import pygame
import pytest

from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardPlayer
from croquet_sim.common.resources import home
from croquet_sim.common.yaml_file import parse_yaml, read_yaml
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Player
from croquet_sim.players.settings import Settings
from croquet_sim.setup.last_setup import CardSetup, load_setup, read_setup, remember_court, setup_text
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.setup.cards import CardSetupScene

SAMPLES = Path(__file__).parents[1] / "samples"


def next_evening(driver, court=None):
    driver.app.quit()
    driver.app.open(MenuScene(driver.app, court))


def start_anna_against_club(driver, *clicks):
    driver.app.open(MenuScene(driver.app))
    assert not driver.has("again")
    driver.click("play")
    driver.fill("red.name", "Anna")
    for name in ("black.kind.club", "terms", *clicks, "done", "start"):
        driver.click(name)


def test_the_sample_reads_and_is_written_back_equal():
    setup = read_setup(read_yaml(SAMPLES / "setup-1.yaml"))
    assert setup.croquet.players["red"] == Player("Аня", "human", "expert", True, "green")
    assert (setup.croquet.count, setup.croquet.first, setup.croquet.plummers) == (4, "toss", 10)
    assert setup.latest == CardSetup((CardPlayer(name="Аня"), CardPlayer("expert")), False, True, 3)
    setup.croquet.court = dataclasses.replace(standard_court(), name="Long", length=12.0)
    assert read_setup(parse_yaml(setup_text(setup), "setup")) == setup


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_next_evening_is_one_click(driver, language):
    driver.speak(language)
    start_anna_against_club(driver, "best_of.3", "guide.contact", "strict_calls")
    first = driver.scene.controller.match
    next_evening(driver)
    assert driver.cut_short() == []
    driver.click("again")
    match = driver.scene.controller.match
    assert match.players == {"red": Player("Anna"), "black": Player(kind="club")}
    assert (match.best_of, match.guide, match.position) == (3, "contact", first.position)
    assert match.position.options.strict_calls and match.seed != first.seed


def test_an_unfinished_game_does_not_hide_play_again(driver):
    start_anna_against_club(driver)
    driver.pass_turn()
    next_evening(driver)
    assert driver.has("continue") and driver.cut_short() == []
    driver.click("again")
    assert driver.scene.controller.match.strokes == []


def test_a_setting_changed_since_takes_over_and_the_rest_stays(driver):
    start_anna_against_club(driver, "red.hand.expert", "guide.contact")
    next_evening(driver)
    driver.app.change_settings(driver.app.settings._replace(swing=True, guide="none"))
    driver.click("play")
    agreed = driver.scene.agreement
    assert (agreed.players["red"], agreed.guide) == (Player("Anna", hand="expert", swings=True), "none")


def test_a_court_from_the_command_line_takes_over(driver):
    start_anna_against_club(driver)
    next_evening(driver, court := dataclasses.replace(standard_court(), length=12.0, plummers=11.0))
    driver.click("again")
    position = driver.scene.controller.match.position
    assert (position.court, position.plummers) == (court, 11)


def deal_from_own_deck(driver, tmp_path):
    deck = Path(shutil.copy(SAMPLES / "deck-1.yaml", tmp_path / "mine.yaml"))
    driver.click("cards")
    driver.send(pygame.DROPFILE, file=str(deck))
    driver.fill("name.0", "Anna")
    for name in ("players.2", "kind.1.easy", "terms", "games.3", "done", "deal"):
        driver.click(name)
    next_evening(driver)
    return deck


def test_cards_are_remembered_beside_croquet(driver, tmp_path):
    start_anna_against_club(driver)
    next_evening(driver)
    deck = deal_from_own_deck(driver, tmp_path)
    driver.click("again")
    view = driver.scene.presenter.view
    assert view.seats == (CardPlayer(name="Anna"), CardPlayer("easy"))
    assert (view.games, view.game.deck) == (3, load_deck(deck))
    next_evening(driver)
    driver.click("play")
    assert driver.scene.agreement.players["black"].kind == "club"


def test_a_deck_that_is_gone_stops_at_the_set_up(driver, tmp_path, monkeypatch):
    driver.app.open(MenuScene(driver.app))
    deal_from_own_deck(driver, tmp_path).unlink()
    monkeypatch.setattr(driver.app, "notify", (told := []).append)
    driver.click("again")
    assert isinstance(driver.scene, CardSetupScene) and driver.scene.deck == load_deck()
    assert "mine.yaml: no such file" in told[0]


def test_a_damaged_file_is_set_aside_with_a_message(driver, monkeypatch):
    home().mkdir()
    (home() / "setup.yaml").write_text("croquet: [")
    monkeypatch.setattr(driver.app, "notify", (told := []).append)
    start_anna_against_club(driver)
    (aside,) = home().glob("setup-damaged-*.yaml")
    assert aside.read_text() == "croquet: [" and aside.name in told[0]


def test_choosing_a_court_leaves_the_last_game_to_be_played_again(driver):
    home().mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "setup-1.yaml", home() / "setup.yaml")
    before, court = load_setup()[0], dataclasses.replace(standard_court(), name="Long", length=12.0)
    assert remember_court(court, Settings()) is None
    after = load_setup()[0]
    assert after.latest == before.cards
    assert (after.croquet.court, after.croquet.players) == (court, before.croquet.players)
