import shutil
from pathlib import Path

import pygame
import pytest

from cardgame import Options
from croquet_sim.cards.saves import CardPlayer, card_games, card_saves_folder, load_card_save
from croquet_sim.cli import main
from croquet_sim.common.resources import home
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.replay.library import LibraryScene
from croquet_sim.ui.setup.cards import CardSetupScene
from croquet_sim.ui.setup.open_cards import open_cards
from tests.cards.stored import saved_card_games
from tests.ui.cards.seating import play_by_mouse, sit, wait, written
from tests.ui.croquet import agree

DECK_FILE = Path(__file__).parents[2] / "samples" / "deck-1.yaml"


def swap_once(driver):
    presenter = sit(driver, "human easy")
    wait(driver)
    driver.click("swap")
    return presenter


@pytest.fixture
def command(driver, monkeypatch):
    """Runs `croquet-sim cards` in the driver's window."""

    def run_window(begin):
        begin(driver.app)
        return 0

    monkeypatch.setattr("croquet_sim.ui.menu.window.run_window", run_window)
    return lambda *words: main(["cards", *words])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_choices_reach_the_table(driver, language):
    driver.speak(language)
    open_cards(driver.app)
    assert driver.app.say("cards.reconstruction") in written(driver)
    assert driver.app.say("menu.usual_terms") in written(driver)
    driver.click("terms")
    assert driver.control("pairs").click is None and driver.cut_short() == []
    for name in ("done", "add", "kind.2.human", "kind.3.easy"):
        driver.click(name)
    agree(driver, "pairs", "tactical", "games.5", "first.1")
    assert driver.app.say("table.setup.pairs") in written(driver)
    assert driver.cut_short() == []
    driver.key("enter")
    view = driver.scene.presenter.view
    assert view.seats == (CardPlayer(), CardPlayer("club"), CardPlayer(), CardPlayer("easy"))
    assert (view.game.options, view.games) == (Options(4, True, True, 1), 5)


def opener(driver):
    return driver.scene.presenter.view.game.options.first


@pytest.mark.parametrize(("seat", "name"), [(0, "Player"), (1, "Gull"), (2, "Crab")])
def test_the_first_player_can_be_chosen_and_is_announced(driver, seat, name):
    open_cards(driver.app)
    agree(driver, f"first.{seat}")
    driver.click("deal")
    driver.scene.presenter.hurry()
    assert opener(driver) == seat and f"{name} plays first" in written(driver)


def test_the_first_player_is_drawn_unless_a_seat_that_plays_is_chosen(driver, monkeypatch):
    openers = set()
    for seed in range(6):
        monkeypatch.setattr("croquet_sim.ui.setup.cards.fresh_seed", lambda seed=seed: seed)
        open_cards(driver.app)
        for name in ("players.3", "terms", "first.2", "done", "players.2", "deal"):
            driver.click(name)
        openers.add(opener(driver))
    assert openers == {0, 1}


def test_the_first_turn_passes_clockwise_however_the_next_game_is_started(driver):
    driver.app.open(MenuScene(driver.app))
    for name in ("cards", "kind.1.easy", "kind.2.easy", "terms", "first.2", "done", "deal"):
        driver.click(name)
    play_by_mouse(driver)
    driver.click("again")
    assert opener(driver) == 0
    wait(driver)
    for name in ("swap", "menu", "leave", "again"):
        driver.click(name)
    assert opener(driver) == 1
    for name in ("menu", "new", "deal"):
        driver.click(name)
    assert opener(driver) == 2


def test_the_menu_continues_a_series_that_was_left_in_its_last_game(driver):
    driver.app.open(MenuScene(driver.app))
    presenter = sit(driver, "human easy", games=2)
    play_by_mouse(driver)
    for name in ("next", "menu", "leave"):
        driver.click(name)
    assert "Continue Cards, game 2 of 2" in written(driver)
    assert [file.is_finished for file in card_games()] == [False, True]
    driver.key("enter")
    assert driver.scene.presenter.controller.game == presenter.controller.game


def test_a_deck_is_chosen_from_the_list_and_saved_with_the_game(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (home() / "decks").mkdir(parents=True)
    copy = Path(shutil.copy(DECK_FILE, home() / "decks"))
    open_cards(driver.app)
    for name in ("deck", "deck.1", "players.2", "deal"):
        driver.click(name)
    wait(driver)
    driver.click("swap")
    copy.unlink()
    assert load_card_save(saved_card_games()[0]).deck.names["en"] == "Harbour"


def test_a_dropped_deck_that_is_faulty_or_too_small_is_explained(driver, tmp_path):
    (tmp_path / "bad.yaml").write_text("characters: [{id: x, strenth: 1}]")
    open_cards(driver.app)
    driver.send(pygame.DROPFILE, file=str(tmp_path / "bad.yaml"))
    assert "did you mean 'strength'" in driver.scene.text
    driver.click("ok")
    driver.send(pygame.DROPFILE, file=str(DECK_FILE))
    for name in ("players.6", "terms", "tactical", "done", "deal"):
        driver.click(name)
    assert "This deal takes 60 cards" in driver.scene.text


def test_a_game_is_on_disk_as_soon_as_a_move_is_made_and_continues(driver):
    presenter = swap_once(driver)
    open_cards(driver.app)  # the table beneath has had no chance to tidy up, as after a kill
    driver.click("continue")
    assert driver.scene.presenter.controller.game == presenter.controller.game
    assert len(saved_card_games()) == 1


def test_a_damaged_save_is_passed_over_and_left_alone_until_deleted(driver):
    swap_once(driver)
    damaged = card_saves_folder() / "damaged.yaml"
    damaged.write_text("format: 1\nseats: [{kind")
    open_cards(driver.app)
    assert "1 move made" in written(driver)
    driver.app.open(LibraryScene(driver.app))
    driver.settle()
    assert "Damaged" in written(driver) and "damaged.yaml" in written(driver)
    assert damaged.read_text() == "format: 1\nseats: [{kind"
    driver.click(f"{saved_card_games().index(damaged)}.delete")
    driver.click("confirm")
    assert (damaged.exists(), len(saved_card_games())) == (False, 1)
    driver.settle()
    driver.click("0.continue")
    assert len(driver.scene.presenter.controller.played.moves) == 1


def test_the_game_goes_on_when_it_cannot_be_saved(driver):
    home().mkdir(exist_ok=True)
    card_saves_folder().write_text("a file in the folder's way")
    presenter = swap_once(driver)
    assert "could not be saved" in written(driver)
    wait(driver)
    assert len(presenter.log) == 2


def test_the_menu_leads_to_a_new_game_with_the_same_seats(driver):
    swap_once(driver)
    driver.key("escape")
    driver.click("new")
    assert isinstance(driver.scene, CardSetupScene)
    assert (driver.scene.players, driver.scene.seats[1]) == (2, CardPlayer("easy"))
    assert driver.has("continue")


def test_the_command_deals_by_its_seed_and_leaves_to_the_menu(driver, command):
    games = []
    for seed in ("5", "5", "6"):
        assert command("--players", "easy,human", "--seed", seed) == 0
        games.append(driver.scene.presenter.controller.game)
    assert games[0] == games[1] != games[2]
    driver.click("menu")
    driver.click("leave")
    assert isinstance(driver.scene, MenuScene)


def test_the_bare_command_offers_the_unfinished_game(driver, command):
    presenter = swap_once(driver)
    command()
    driver.click("continue")
    assert driver.scene.presenter.controller.game == presenter.controller.game


def test_the_command_refuses_a_deck_that_is_too_small(command, capsys):
    assert command("--players", ",".join(["easy"] * 6), "--deck", str(DECK_FILE)) == 2
    assert "takes 30 cards" in capsys.readouterr().err
