"""A network game in the window, against a host or a guest that has none."""

import random

import pygame
import pytest

from cardgame.bots import choose_move
from croquet_sim.croquet.match import Player
from croquet_sim.net import host as host_module
from croquet_sim.net import invitation, startup
from croquet_sim.net.headless import GuestBot
from croquet_sim.net.invitation import LOOPBACK, read_invitation
from croquet_sim.net.startup import join_again, on_invitation_of
from croquet_sim.net.unfinished import unfinished_games
from croquet_sim.players.profiles import rename_profile
from croquet_sim.players.record_file import read_record
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.setup.last_setup import load_setup
from croquet_sim.ui.cards.table import TableScene
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.net.lawn import NetworkLawnScene
from croquet_sim.ui.net.lobby import LobbyScene
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.game_over import GameOver
from croquet_sim.ui.play.remote import Watching
from croquet_sim.ui.play.swinging import Swinging
from tests.net.conftest import rig  # noqa: F401
from tests.net.rig import CONCEDE, TAP, cards, croquet, play
from tests.net.test_cards import SINGLETONS
from tests.ui.cards.seating import click_move, written
from tests.ui.croquet import aim_at, show_whole_court


class Friends:
    def __init__(self, driver, network):
        self.driver, self.rig = driver, network
        driver.app.open(MenuScene(driver.app))
        driver.click("play")

    def until(self, condition, act=lambda: None):
        """Time passes in strides, and only news from the network and the end are drawn."""
        app = self.driver.app

        def step():
            act()
            news = [callback() for callback in list(app.frame_callbacks)]
            app.scene.update(0.5)
            if any(news):  # it is told only once
                app.draw()

        self.rig.until(condition, step)
        app.draw()

    def join(self, host, typed=None):
        self.driver.click("friend")
        self.driver.fill("name", "Guest")
        self.driver.fill("invitation", typed or str(host.invitation).lower())
        self.driver.key("enter")
        return self.get_ready()

    def get_ready(self):
        driver = self.driver
        self.until(lambda: not isinstance(driver.scene, LobbyScene) or driver.has("ready"))
        if isinstance(driver.scene, LobbyScene):
            assert driver.cut_short() == []
            driver.key("enter")
        self.until(lambda: not isinstance(driver.scene, LobbyScene))
        return driver.scene

    def in_phase(self, kind):
        self.until(lambda: isinstance(self.driver.scene.area.phase, kind))
        return self.driver.scene.area.phase

    def sees(self, text):
        self.until(lambda: text in written(self.driver))
        assert self.driver.cut_short() == []


def go_on(driver, guest):
    """Continue the hosted game that has this guest."""
    guests = [getattr(game.found, "guests", None) for game in unfinished_games()]
    driver.click(f"unfinished.{guests.index((guest,) if guest else ())}.continue")


@pytest.fixture
def friends(driver, rig, monkeypatch):  # noqa: F811
    monkeypatch.setattr(invitation, "EVERY_ADDRESS", LOOPBACK)
    monkeypatch.setattr(invitation, "interface_addresses", dict)
    monkeypatch.setattr(startup, "USUAL_PORT", 0)
    yield Friends(driver, rig)
    driver.app.quit()


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("game", "start", "scene"), [("croquet", "start", NetworkLawnScene), ("cards", "deal", TableScene)]
)
def test_hosting_from_the_menu_and_going_on_another_day(friends, driver, language, game, start, scene):
    driver.speak(language)
    for name in ("friend", f"host_{game}", start):
        assert driver.app.frame_callbacks == []
        driver.click(name)
        assert driver.cut_short() == []
    host = driver.scene.session
    driver.key("c")
    assert read_invitation(pygame.scrap.get_text()) == host.invitation
    guest = friends.rig.call(host, "Guest")
    friends.until(lambda: guest.is_playing and isinstance(driver.scene, scene))
    driver.scene.close()
    assert driver.app.frame_callbacks == [] and load_setup()[0].latest is None
    friends.until(lambda: not guest.connected)
    assert driver.cut_short() == []
    go_on(driver, "Guest")
    friends.until(lambda: guest.connected and isinstance(driver.scene, scene))
    guest.close()
    friends.sees(driver.app.say("net.strip.left", names="Guest"))
    for name in ("net.invitation", "bot.1", "easy"):
        driver.click(name)
        assert driver.cut_short() == []
    assert driver.scene._session.room.places[1].presence == "bot"


def test_a_friend_is_invited_from_the_usual_set_up(friends, driver):
    rename_profile("Vera")
    for name in ("black.who.remote", "garden.yard", "start"):
        driver.click(name)
    guest = friends.rig.call(driver.scene.session, "Guest")
    friends.until(lambda: guest.is_playing and isinstance(driver.scene, NetworkLawnScene))
    match = driver.scene.area.match
    assert (match.player("red").name, match.position.court.name) == ("Vera", "Yard")


def test_a_damaged_game_can_be_deleted_and_an_older_one_continued(friends, driver):
    hosts = [friends.rig.host(plan("human remote")) for plan in (croquet, cards)]
    for host in hosts:
        friends.rig.join(host)
        host.close()
    hosts[1].files.save.write_text("format: 1\nsea")
    driver.click("friend")
    assert "Damaged: " in written(driver) and driver.cut_short() == []
    row = next(n for n, game in enumerate(unfinished_games()) if game.path == hosts[1].files.save)
    driver.click(f"unfinished.{row}.delete")
    driver.click("confirm")
    assert "Damaged: " not in written(driver) and not hosts[1].files.save.exists()
    go_on(driver, "")
    friends.until(lambda: isinstance(driver.scene, NetworkLawnScene))
    assert driver.scene.session.invitation.code == hosts[0].invitation.code


def test_a_guest_watches_the_aim_plays_and_is_asked_before_an_undo(friends, driver):
    host = friends.rig.host(croquet("human remote", name="Host"))
    show_whole_court(driver)
    area = friends.join(host).area
    friends.sees("Waiting for Host to play.")
    host.show_aim(aim := Intent(30.0, 1.5, (Item("hoop", hoop=6),)))
    friends.until(lambda: area.phase.aim.intent == aim)
    driver.key("escape")  # the game goes on under its menu
    play(host, TAP)
    friends.until(area.unseen)
    driver.key("escape")
    friends.in_phase(Aiming)
    aim_at(driver, -3 + 1.2j)
    friends.until(lambda: host.aim and host.aim.speed == area.phase.aim.speed > 0)
    meant = area.phase.aim
    driver.click("strike")
    friends.until(lambda: len(area.match.strokes) == 2 and isinstance(area.phase, Watching))
    assert area.match == host.view(0)
    host.request(0, "undo")
    friends.sees("Host asks to take back the last stroke")
    driver.key("y")
    assert friends.in_phase(Aiming).aim == meant and len(host.view(0).strokes) == 1
    driver.key("h")
    friends.sees("Waiting for Host to agree")
    assert area.phase.asking is None
    friends.until(lambda: host.room.proposal)
    host.answer(host.room.proposal.number, True)
    friends.until(lambda: area.phase.asking)  # with no second press


def test_a_concession_is_seen_while_aiming_and_a_rematch_waits_for_a_click(friends, driver):
    host = friends.rig.host(croquet("remote human"))
    area = friends.join(host).area
    friends.in_phase(Aiming)
    assert host.submit(1, CONCEDE, host.game.version) is None
    assert friends.in_phase(GameOver).mood == "won" and driver.control("undo").click is None
    friends.until(lambda: not host.unaware_seats)
    host.request(1, "rematch")
    friends.sees("The next game has begun")
    assert isinstance(area.phase, GameOver)
    driver.click("rematch")
    friends.in_phase(Watching)
    assert area.match == host.view(0)


def test_a_cut_line_is_shown_and_keeps_the_aim(friends, driver):
    host = friends.rig.host(croquet("remote human"))
    relay = friends.rig.relay(host)
    area = friends.join(host, str(host.invitation._replace(port=relay.port))).area
    aim_at(driver, 2 - 0.5j)
    aim, relay.is_open = area.phase.aim, False
    relay.cut()
    friends.sees("No connection to the host")
    relay.is_open = True
    friends.until(lambda: "No connection" not in written(driver))
    assert area.phase.aim == aim


def test_a_guest_is_told_that_the_host_has_closed_the_game_and_is_offered_the_way_back(friends, driver):
    host = friends.rig.host(croquet("remote human"))
    friends.join(host)  # which types the invitation in small letters
    host.close()
    friends.sees("The host has closed the game")
    driver.click("net.leave")
    assert "As a guest at 127.0.0.1" in written(driver)
    again = friends.rig.host(startup.saved_host_config(host.files.save))
    row = next(n for n, game in enumerate(unfinished_games()) if game.path != host.files.save)
    driver.click(f"unfinished.{row}.continue")
    friends.until(lambda: isinstance(driver.scene, NetworkLawnScene) and not again.room.empty_seats)


def test_a_hint_at_cards_is_shown_as_soon_as_it_is_agreed(friends, driver):
    host = friends.rig.host(cards("remote human", deck=SINGLETONS))
    presenter = friends.join(host).presenter
    friends.until(lambda: presenter.picking)
    driver.key("h")
    friends.until(lambda: host.room.proposal)
    assert not presenter.thinking and presenter.picking.hint is None
    host.answer(host.room.proposal.number, True)
    friends.until(lambda: presenter.picking.hint)


def test_a_refusal_names_its_cause_and_keeps_what_was_typed(friends, driver):
    host = friends.rig.host(croquet("remote human"))
    typed = str(host.invitation._replace(code="2" * 10))
    assert friends.join(host, typed).text.startswith("The code is wrong")
    driver.click("ok")
    assert driver.scene.invitation == typed


def test_a_guest_plays_cards_to_the_end_reviews_and_has_a_rematch(friends, driver):
    host = friends.rig.host(cards("remote remote", deck=SINGLETONS))
    bot = GuestBot(other := friends.rig.join(host), Player(kind="easy"))
    presenter = friends.join(host).presenter
    while friends.until(lambda: presenter.picking or presenter.result, bot.act) or not presenter.result:
        click_move(driver, choose_move("easy", presenter.picking.view, 1))
        assert not presenter.covered
    friends.until(lambda: not presenter.showing)
    driver.click("review")
    assert driver.scene.review.positions[-1].view(1) == presenter.view.game
    driver.scene.close()
    friends.until(lambda: not host.unaware_seats)
    assert "The next game has begun" not in written(driver)
    other.request(0, "rematch")
    friends.sees("The next game has begun")
    driver.click("again")
    friends.until(lambda: not presenter.result)
    assert presenter.view.game == host.view(1).game


def test_any_aim_that_can_be_sent_can_be_drawn(friends, driver):
    host = friends.rig.host(croquet("human remote"))
    scene, rng = friends.join(host), random.Random(4)
    items = [Item("hoop", hoop=40), Item("roquet", "blue"), Item("chain", "red", "red"), Item("oil", "black")]
    for _ in range(12):
        call, place = tuple(rng.choices(items, k=rng.choice([0, 1, 40]))), rng.choice([None, 999j])
        speed, croquet_kind = rng.choice([0.0, 1e-9, 11.0]), rng.choice([None, "foot", "free"])
        scene.session.aim = Intent(rng.uniform(-1e6, 1e6), speed, call, place, croquet_kind)
        driver.tick()
        driver.app.draw()
        assert scene.area.phase.aim.spot == 2 - 1j and scene.area.phase.aim.call == call


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_host_goes_from_croquet_to_cards_and_back_on_one_invitation(friends, driver, language):
    driver.speak(language)
    for name in ("friend", "host_croquet", "start"):
        driver.click(name)
    invited = driver.scene.session.invitation
    guest = friends.rig.call(driver.scene.session, "Guest", window=True)
    friends.until(lambda: guest.is_playing and isinstance(driver.scene, NetworkLawnScene))
    for clicks, scene in ((("cards", "deal"), TableScene), (("resume",), NetworkLawnScene)):
        driver.key("escape")
        for name in ("another", *clicks):
            assert driver.cut_short() == []
            driver.click(name)
        assert driver.scene.session.invitation == invited and len(driver.app.frame_callbacks) == 1
        friends.until(lambda: guest.failure)  # noqa: B023
        guest = friends.rig._run(join_again(guest, "Guest"))
        guest.set_ready(True)
        friends.until(lambda: guest.is_playing and isinstance(driver.scene, scene))  # noqa: B023
    assert guest.submit(1, CONCEDE, guest.game.version) is None
    friends.until(lambda: driver.has("net.another"))
    assert driver.cut_short() == []


def test_a_guest_reads_the_terms_chooses_to_swing_and_follows_the_host_to_cards(friends, driver):
    host = friends.rig.host(croquet("human remote"))
    driver.click("friend")
    driver.fill("invitation", f"Invitation: {host.invitation} see you")
    driver.key("enter")
    friends.sees("You play Black")
    assert "Singles · One game" in written(driver) and not host.room.begun
    driver.click("swing.True")
    area = friends.get_ready().area
    assert area.match.player("black").swings and "You play Black" in written(driver)
    host.close()
    later = friends.rig.host(on_invitation_of(cards("human remote"), host.hosting))
    friends.sees("The host has set up another game")
    driver.key("j")
    friends.sees("You play as Player 2")
    assert isinstance(friends.get_ready(), TableScene) and later.room.begun


def test_a_guest_with_the_hosts_name_is_asked_for_another_and_both_results_are_kept(friends, driver):
    host = friends.rig.host(croquet("human remote", name="guest"), window=True)
    assert friends.join(host).title.startswith("That name is taken")
    driver.fill("text", "Boris")
    driver.key("enter")
    friends.get_ready()
    play(host, CONCEDE)
    friends.in_phase(GameOver)
    assert sorted((each.player, each.place) for each in read_record()[0].values()) == [
        ("Boris", 1),
        ("guest", 2),
    ]


def test_another_address_is_one_click_away(friends, driver, monkeypatch):
    own = ["10.0.0.23", *(f"192.168.{n}.1" for n in range(100, 108))]
    monkeypatch.setattr(host_module, "addresses_to_give", lambda bind: own)
    for name in ("friend", "host_cards", "deal"):
        driver.click(name)
    for address in (*own[1:], own[0]):
        driver.click(f"address.{address}")
        driver.key("c")
        assert read_invitation(pygame.scrap.get_text()).address == address and driver.cut_short() == []


def test_a_guest_is_you_on_the_score_and_keeps_swinging_when_the_host_changes_its_way(friends, driver):
    driver.set(swing=True)
    host = friends.rig.host(croquet("remote human", name="Host"))
    area = friends.join(host).area
    friends.in_phase(Aiming)
    driver.key("space")
    driver.key("space")
    swinging = area.phase
    host.set_swings(1, True)
    friends.until(lambda: area.match.player("black").swings)
    assert isinstance(swinging, Swinging) and area.phase is swinging and "You" in written(driver).split()
