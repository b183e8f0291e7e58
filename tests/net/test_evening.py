"""The lobby, one invitation for many games, and the games that are left unfinished."""

import errno
import shutil
import socket
from pathlib import Path

import pytest

from croquet_sim.common.errors import FileError
from croquet_sim.common.resources import home
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Player
from croquet_sim.match.saves import saves_folder
from croquet_sim.net import host as host_module
from croquet_sim.net.files import Ticket, hosting_path
from croquet_sim.net.headless import GuestBot
from croquet_sim.net.startup import join_again, on_invitation_of, saved_host_config
from croquet_sim.net.unfinished import HostedSummary, delete_unfinished, unfinished_games
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import RuleOptions
from tests.net.rig import CONCEDE, TAP, cards, croquet, play

say = Catalogue().words


def listed(kind):
    return [game for game in unfinished_games() if isinstance(game.found, kind)]


def presences(session):
    return [place.presence for place in session.room.places]


def terms(session, language="en"):
    words = Catalogue(language).words
    return {words(label): words(value) for label, value in session.room.terms}


def test_the_game_waits_until_every_guest_is_ready(rig):
    host = rig.host(croquet("human remote remote easy"))
    first, second = rig.join(host, "First"), rig.join(host, "Second", ready=False)
    assert presences(host) == ["host", "guest", "reading", "bot"] and not host.room.begun
    first.set_ready(False)
    rig.until(lambda: presences(second)[1] == "reading")
    second.set_ready(True)
    rig.until(lambda: presences(first)[2] == "guest")
    assert not host.room.begun
    first.set_ready(True)
    rig.until(lambda: first.is_playing and second.is_playing)


def test_a_guest_sees_the_terms_of_croquet(rig):
    guest = rig.join(rig.host(croquet("human remote remote easy", best_of=3)), "Anna", ready=False)
    assert terms(guest) == {
        "Match": "Doubles · Best of three",
        "Pairs": "Red and Yellow · Anna and Blue",
        "Court": "The garden · 11 × 5 m · Lawn speed 8",
        "Rules": "Calls · Fouls of the mallet",
        "Aim guide": "Path and odds",
        "Hand": "Red: Ordinary · Anna: Ordinary · Yellow: Ordinary",
        "Bots": "Blue: Easy bot",
        "First to play": "Red",
    }


def test_a_guest_sees_the_terms_of_cards(rig):
    guest = rig.join(rig.host(cards("human remote human club", 3, pairs=True, first=1)), "Anna", ready=False)
    shown = terms(guest)
    assert (shown["Match"], shown["First to play"], shown["Rules"]) == ("3 games", "Anna", "The usual game")
    assert shown["Pairs"].startswith("Player 1 and Player 3 · Anna and ") and "90 cards" in shown["Deck"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_can_be_put_to_a_guest(rig, language):
    plan = croquet("human remote")
    start = plan.game.position._replace(options=RuleOptions(*[True] * len(RuleOptions._fields)))
    host = rig.host(plan._replace(game=plan.game._replace(games=(plan.game.game._replace(start=start),))))
    rules = terms(host, language)[Catalogue(language)("net.terms.rules")]
    assert len(rules.split(" · ")) == len(RuleOptions._fields) - 1  # one is for doubles


def test_a_person_with_anothers_name_is_turned_away_and_a_bot_is_numbered(rig):
    plan = croquet("human remote remote remote")
    players = plan.game.players | {"red": plan.game.player("red")._replace(name="Anna")}
    host = rig.host(plan._replace(game=plan.game._replace(players=players)))
    assert rig.join(host, " ANNA", window=True).rejection == "name"
    rig.join(host, "Anna"), rig.join(host, "Anna")
    assert [place.name for place in host.room.places] == ["Anna", "Anna 2", "Anna 3", ""]


def test_a_lobby_seat_is_not_held_for_a_guest_who_is_cut_off(rig):
    host = rig.host(croquet("human remote"))
    relay = rig.relay(host)
    rig.running.remove(rig.join(host, "First", through=relay, ready=False))
    relay.is_open = False
    relay.cut()
    rig.until(lambda: presences(host)[1] == "away")
    assert not host.room.begun and rig.join(host).is_playing and host.room.places[1].name == ""


def test_a_guest_who_leaves_is_told_from_one_who_is_cut_off(rig):
    host = rig.host(croquet("human remote"))
    rig.join(host, "Guest").close()
    rig.until(lambda: host.room.empty_seats)
    assert presences(host)[1] == "left"
    assert rig.join(host, "Guest").is_playing and presences(host)[1] == "guest"


def test_a_guest_is_kept_while_the_hosts_window_is_busy(rig, monkeypatch):
    monkeypatch.setattr("croquet_sim.net.connections.MOST_AT_ONCE", 10_000)  # to send a minute's aims at once
    host = rig.host(croquet("remote human"))
    guest = rig.join(host)
    rig.running.remove(host)
    for step in range(1200):
        guest.show_aim(Intent(step / 10, 1.0))
    rig.until(lambda: host._sockets._inbox.qsize() == 1200)  # so a pong behind them would be read too
    rig.running.append(host)
    rig.until(lambda: host.aim and host.aim.angle == 119.9)


def test_a_host_that_cannot_take_calls_is_told_once_and_goes_on(rig, monkeypatch):
    host, failures = rig.host(croquet("human remote")), [errno.EPROTO] * 3
    accept = socket.socket.accept

    def failing(listener):
        if failures and listener.getsockname()[1] == host.invitation.port:  # Windows accepts for pipes too
            raise OSError(failures[0], "Protocol error")
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", failing)
    guest = rig.call(host)
    rig.until(lambda: host.notices)
    host.tick()
    failures.clear()
    rig.until(lambda: guest.is_playing)
    (told,) = host.notices
    assert say(told).startswith("Guests cannot get through to this computer")


def test_the_invitation_follows_the_network_and_keeps_a_choice(rig, monkeypatch):
    own = ["127.0.0.1"]
    monkeypatch.setattr(host_module, "addresses_to_give", lambda bind: list(own))
    monkeypatch.setattr(host_module, "_ADDRESS_SECONDS", 0)
    host = rig.host(croquet("human remote"))
    own[:] = ["10.0.0.23", "100.101.5.9"]
    host.tick()
    assert host.invitation.address == "10.0.0.23"
    host.choose_address("100.101.5.9")
    host.tick()
    assert host.invitation.address == "100.101.5.9"
    own.pop()
    host.tick()
    assert host.invitation.address == "10.0.0.23"


def next_game(rig, host, guest, config):
    host.close()
    later = rig.host(on_invitation_of(config, host.hosting))
    rig.until(lambda: guest.failure)
    assert guest.rejection == "moved_on" and later.invitation == host.invitation
    guest = rig._run(join_again(guest, guest.name))
    guest.set_ready(True)
    rig.until(lambda: guest.is_playing)
    return later, guest


@pytest.mark.parametrize("chosen", [None, "mine.json"])
def test_one_invitation_serves_both_games_and_the_way_back_to_an_unfinished_one(rig, chosen):
    host = rig.host(croquet("human remote"))
    guest, first = rig.join(host, "Guest", window=True, save=chosen and rig.folder / chosen), host.files.save
    play(host, TAP)
    rig.until(lambda: guest.to_move() == 1)
    host, guest = next_game(rig, host, guest, cards("remote easy"))
    assert guest.here == (0,)
    rig.until(
        lambda: guest.game.is_over and not host.unaware_seats, GuestBot(guest, Player(kind="random")).act
    )
    host, guest = next_game(rig, host, guest, saved_host_config(first))
    assert guest.here == (1,) and len(guest.view(1).strokes) == 1
    play(guest, CONCEDE)
    rig.until(lambda: guest.game.is_over and not host.unaware_seats)
    host.close(), guest.close()
    assert len(list(unfinished_games())) == bool(chosen)  # that save's ticket has not heard of the end
    assert not chosen or load_trace(rig.folder / chosen).length == 1


def test_hosting_another_friend_loses_neither_end_of_the_first_game(rig):
    host = rig.host(croquet("human remote"))
    first = rig.join(host, "First")
    host.close()
    plan = croquet("human remote")
    other = rig.host(plan._replace(hosting=plan.hosting._replace(port=host.invitation.port)))
    rig.until(lambda: first.failure)
    first.close()
    rig.join(other, "Second")
    other.close()
    assert [game.found.guests for game in listed(HostedSummary)] == [("Second",), ("First",)]
    assert rig.join(rig.host(saved_host_config(listed(HostedSummary)[1].path)), "First").is_playing


def test_a_finished_game_is_kept_until_the_guest_has_it(rig):
    host = rig.host(croquet("human remote remote easy"))
    there, away = rig.join(host, "There"), rig.join(host, "Away")
    away.close()
    play(host, CONCEDE)
    rig.until(lambda: host.unaware_seats == [2])
    host.close(), there.close()
    (kept,) = listed(HostedSummary)
    assert kept.found.is_over
    host = rig.host(saved_host_config(kept.path))
    back = rig.join(host, "Away")
    rig.until(lambda: not host.unaware_seats)
    host.close(), back.close()
    assert list(unfinished_games()) == []
    assert [load_trace(path).match.winner for path in saves_folder().glob("*.json")] == ["black"] * 3


@pytest.mark.parametrize("damaged", [lambda save: save, hosting_path])
def test_a_damaged_game_is_named_and_hides_no_other(rig, damaged):
    for plan in (cards, croquet):
        host = rig.host(plan("human remote"))
        rig.join(host)
        host.close()
    path = damaged(host.files.save)
    path.write_bytes(path.read_bytes()[:100])
    (bad,), (good,) = listed(FileError), listed(HostedSummary)
    assert bad.found.file == str(path) and good.found.hosting.game == "cards"
    delete_unfinished(bad.path)
    assert sorted(path.parent.iterdir()) == [hosting_path(good.path), good.path]


def test_a_game_that_is_being_played_cannot_be_deleted(rig):
    rig.join(rig.host(croquet("human remote")))
    for game in unfinished_games():
        with pytest.raises(FileError, match="another window"):
            delete_unfinished(game.path)
    assert len(list(unfinished_games())) == 2


def test_games_that_were_stored_in_format_1_go_on(rig):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "network-1", home() / "network")
    assert {game.found.hosting.game for game in listed(HostedSummary)} == {"croquet", "cards"}
    for game in listed(HostedSummary):
        config = saved_host_config(game.path)
        host = rig.host(config._replace(hosting=config.hosting._replace(port=0)))
        guest = rig.join(host, "Гость")
        assert guest.here == (guest.to_move(),) == (1,) and game.found.moves == 1
        guest.close()
    assert len(listed(Ticket)) == 2
