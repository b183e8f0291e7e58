"""Every screen takes every position. MONKEY_ROUNDS=20 makes a longer hunt, with further seeds."""

import contextlib
import functools
import os
from itertools import count

import pygame
import pytest

from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardSave
from croquet_sim.common.errors import InputError
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.net import invitation, startup
from croquet_sim.net.connections import Connection, SocketThread
from croquet_sim.real_lawn.files import game_path
from croquet_sim.ui.ask_referee.editing import EditingScene
from croquet_sim.ui.ask_referee.scene import AskScene, ask_the_referee
from croquet_sim.ui.cards.seen_cards import SeenCards
from croquet_sim.ui.cards.words import table_words
from croquet_sim.ui.deck_editor.menus import Menu, Option
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.menu.real_lawn import RealLawn
from croquet_sim.ui.net.lobby import LobbyScene
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.practice.scene import PracticeScene
from croquet_sim.ui.replay.playback import Playback
from croquet_sim.ui.replay.progress import ProgressDialog
from croquet_sim.ui.replay.retry import RetryScene
from croquet_sim.ui.replay.viewer import ViewerScene
from croquet_sim.ui.score_pad.scene import PadScene
from croquet_sim.ui.setup.cards import table_for
from croquet_sim.ui.shell.dialogs import Question
from tests.matches import short_match
from tests.net.rig import croquet
from tests.ui.monkey import Monkey, furnish_home, openings, screens, values

SCREENS = screens()
ROUNDS = range(int(os.environ.get("MONKEY_ROUNDS", "1")))
ACTS = 60  # on each screen, shared between the values that it is opened with
LEAST_ACTS = 6


def name(screen):
    return screen.__name__


@pytest.fixture
def files(driver, monkeypatch, tmp_path):
    """The menu, in a furnished home. No click quits, reaches the network or starts a program."""
    listen = startup.open_listener
    monkeypatch.setattr(startup, "open_listener", lambda *_: listen(invitation.LOOPBACK, [0]))
    monkeypatch.setattr(invitation, "interface_addresses", dict)
    monkeypatch.setattr(SocketThread, "connect_to", lambda sockets, to: Connection(sockets._loop, to.address))
    monkeypatch.setattr("croquet_sim.ui.shell.exported._show_folder", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    driver.app.ask_to_quit = lambda: None
    loose = furnish_home()
    driver.app.open(MenuScene(driver.app))
    return loose


def show(driver, screen, arguments):
    """Open a screen, unless it refuses in words."""
    with contextlib.suppress(InputError):
        driver.app.open(screen(driver.app, **arguments))


def opening(make, *clicks):
    """Return a way to a screen: the scene that `make` returns for the app, and then some clicks."""

    def way(driver):
        driver.app.open(make(driver.app))
        driver.tick()
        for each in clicks:
            driver.click(each)

    return way


def _lobby(app, **hosting):
    config = croquet("human remote")
    return LobbyScene(app, startup.open_host(config._replace(hosting=config.hosting._replace(**hosting))))


def _network_lawn(app):
    return _lobby(app, keys=("", "0" * 64), begun=True)


def _seen_cards(app):
    save = values(CardSave)[-1]
    return SeenCards(app, save.replayed().view(0), table_words(app.say, save.seats))


def _table(save):
    return lambda app: table_for(app, save)


def _practice(app):
    return PracticeScene(app, standard_court())


def _question(driver, wanted):
    """The question is as the last visit left it, so either of its screens may open."""
    ask_the_referee(driver.app, standard_court())
    if type(driver.scene) is not wanted:
        driver.click("go" if wanted is AskScene else "edit")


def _real_game(*clicks):
    def way(driver):
        game_path().unlink(missing_ok=True)
        opening(RealLawn, "new", "count.4", "start", *clicks)(driver)

    return way


# The ways to each screen whose parameters `openings` cannot fill.
OPENERS = {
    "AskScene": [functools.partial(_question, wanted=AskScene), _real_game("ran_as_called")],
    "BallChoice": [opening(MenuScene, "play", "red.ball")],
    "CardLog": [opening(_table(values(CardSave)[-1]), "log")],
    "EditingScene": [functools.partial(_question, wanted=EditingScene), _real_game("edit")],
    "HouseRules": [opening(MenuScene, "play", "terms", "house_rules")],
    "SeriesTermsDialog": [opening(MenuScene, "cards", "terms")],
    "MatchTerms": [opening(MenuScene, "play", "terms")],
    "CroquetSetupScene": [opening(MenuScene, "play")],
    "LearnScene": [opening(MenuScene, "learn")],
    "LobbyScene": [opening(_lobby)],
    "Menu": [opening(lambda app: Menu(app, "Title", [Option("one", "One", None, True)]))],
    "NamesDialog": [_real_game("menu", "names")],
    "NetworkLawnScene": [opening(_network_lawn)],
    "PadCountScene": [opening(lambda app: PadScene(app, load_deck()), "count")],
    "PauseMenu": [opening(lambda app: PlayScene(app, short_match()), "menu")],
    "ProgressDialog": [opening(lambda app: ProgressDialog(app, "opening", (0.5 for _ in count()), print))],
    "RetryScene": [opening(lambda app: RetryScene(app, short_match(), Playback(short_match()).take, None))],
    "SaveDialog": [opening(lambda app: ViewerScene(app, short_match()), "save")],
    "SeatsDialog": [opening(_network_lawn, "net.invitation")],
    "SeenCards": [opening(_seen_cards)],
    "TableScene": [opening(_table(save)) for save in values(CardSave)],
    "TermsSheet": [opening(_practice, "terms")],
}


def ways_to_open(screen):
    made = [functools.partial(show, screen=screen, arguments=each) for each in openings(screen)]
    return OPENERS.get(name(screen), made)


@pytest.mark.parametrize("seed", ROUNDS)
@pytest.mark.parametrize("screen", [*filter(ways_to_open, SCREENS)], ids=name)
def test_a_screen_takes_every_value_and_any_input(driver, files, screen, seed):
    monkey, ways, opened = Monkey(driver, f"{name(screen)}/{seed}"), ways_to_open(screen), set()
    ways = ways if ways[1:] else ways * 3
    for way in ways:
        way(driver)
        opened.add(type(driver.scene))
        driver.tick()
        monkey.play(max(ACTS // len(ways), LEAST_ACTS))
        monkey.close_all()
    assert screen in opened


@pytest.mark.parametrize("seed", ROUNDS)
@pytest.mark.parametrize("screen", [MenuScene, *(each for each in SCREENS if each.takes_files)], ids=name)
def test_a_screen_takes_every_file_that_is_dropped_on_it(driver, files, screen, seed):
    monkey, told = Monkey(driver, f"{name(screen)}/{seed}"), []
    driver.app.notify = told.append
    for path in files:
        if not (monkey.is_busy and type(driver.scene) is screen):
            monkey.close_all()
            ways_to_open(screen)[0](driver)
        told.clear()
        driver.app.frame([pygame.Event(pygame.DROPFILE, file=str(path))], 1)
        if type(driver.scene) is Question:  # which is a refusal, as being told something is
            driver.app.close(driver.scene)
        elif not told:
            monkey.play(3)


def test_no_screen_is_forgotten():
    """If this names a new screen, let `monkey.values` know the types that it takes, or add to `OPENERS`."""
    assert [name(screen) for screen in SCREENS if not ways_to_open(screen)] == []
    assert OPENERS.keys() <= set(map(name, SCREENS))
