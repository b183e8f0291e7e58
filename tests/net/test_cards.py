"""Cards between a host and its guests."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from cardgame import Options, build_deck, new_game
from cardgame.bots import choose_move
from cardgame.game import apply
from croquet_sim.cards.controller import PlayedMove
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import load_card_save
from croquet_sim.common.node import Node
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.match import Player
from croquet_sim.net.card_views import ViewReader, played_data
from croquet_sim.net.cards import HostedCards, JoinedCards
from croquet_sim.net.headless import GuestBot
from tests.net.rig import SEED, cards, play

PLAIN = {"name": "Card", "strength": 1, "copies": 1, "gender": "man"}
SINGLETONS = build_deck({"characters": [PLAIN | {"id": f"card-{n:02}"} for n in range(60)]})
ABILITIES = [
    {"when": "entry", "do": "copy", "target": {"team": "own", "pick": "chosen"}},
    {"when": "entry", "do": "look", "players": "next"},
    {"when": "entry", "do": "pass", "players": "all"},
    {"when": "entry", "do": "recover"},
    {"when": "entry", "do": "revive"},
    {"when": "entry", "do": "skip", "players": "next"},
    {"when": "entry", "do": "again"},
]
WIDER = build_deck(
    {
        "characters": load_deck().to_data()["characters"]
        + [PLAIN | {"id": f"wide-{n}", "copies": 5, "ability": each} for n, each in enumerate(ABILITIES)]
    }
)


def test_a_guest_is_sent_no_card_that_it_may_not_see(rig):
    plan = cards("human remote easy", deck=SINGLETONS)
    host = rig.host(plan._replace(save=(save := rig.folder / "host.yaml")))
    relay = rig.relay(host)
    guest = rig.join(host, through=relay)
    deck_ends, checks = relay.from_host.index(b'"index":1,'), 0
    assert re.findall(rb"card-\d\d", relay.from_host[:deck_ends]) == [b"card-%02d" % n for n in range(60)]
    while (seat := host.to_move()) is not None:
        rig.until(
            lambda: (
                host.to_move() != 2 and guest.view(1).game == host.view(1).game and not guest.has_sent_move
            )
        )
        if (seat := host.to_move()) is None:
            break
        game = load_card_save(save).replayed() if checks % 6 == 0 else None
        if game:
            sent = {each.decode() for each in re.findall(rb"card-\d\d", relay.from_host[deck_ends:])}
            hidden = {card.id for card in (*game.hands[0], *game.hands[2], *game.pile)}
            assert sent == SINGLETONS.by_id.keys() - hidden
        assert b"seed" not in relay.from_host and str(SEED).encode() not in relay.from_host
        player, checks = (host, guest)[seat], checks + 1
        play(player, choose_move("easy", player.view(seat).game, 1))
    rig.until(lambda: guest.game.is_over)
    assert checks >= 16 and guest.game.revealed() == host.game.revealed()


@pytest.mark.parametrize("seed", range(6))
def test_every_view_and_move_comes_back_equal(seed):
    options = Options(2 + seed % 5, pairs=seed == 2, tactical=seed % 3 == 0)
    game = new_game(WIDER, options, seed)
    while not game.over:
        move, seat = choose_move("random", game.view(), seed), game.turns % 2
        after, events = apply(game, move)
        played = PlayedMove(game.view(seat), move, events, after.hands[seat])
        node = Node.of(json.loads(json.dumps(played_data(played))), "test")
        assert ViewReader(WIDER, options, seat).played(node) == played
        game = after


def test_a_series_keeps_its_seed_to_the_end_and_a_rematch_has_another(rig):
    host = rig.host(cards("easy remote", games=2))
    relay = rig.relay(host)
    guest = rig.join(host, "Guest", through=relay, save=rig.folder / "guest.yaml")
    bot = GuestBot(guest, Player(kind="easy"))
    rig.until(lambda: guest.to_move() is None, bot.act)
    assert guest.game.revealed() is None and b"seed" not in relay.from_host
    guest.request(1, "next")
    rig.until(lambda: guest.game.is_over, bot.act)
    assert guest.view(1).points == host.view(1).points and sum(guest.view(1).points) >= 3
    assert load_card_save(rig.folder / "guest.yaml") == host.game.revealed()
    guest.request(1, "rematch")
    rig.until(lambda: guest.view(1).number == 1)
    assert relay.from_host.count(b'"seed"') == 1 and guest.game.revealed() is None


def test_undo_by_consent_takes_the_card_back_at_both_ends(rig):
    host = rig.host(cards("remote human", deck=SINGLETONS))
    guest = rig.join(host)
    dealt = guest.view(0)
    play(guest, choose_move("easy", dealt.game, 1))
    rig.until(lambda: guest.to_move() == 1)
    guest.request(0, "undo")
    rig.until(lambda: host.room.proposal)
    assert host.to_move() == 1
    host.answer(host.room.proposal.number, True)
    rig.until(lambda: guest.to_move() == 0)
    view = guest.view(0)
    assert (view.game, view.dealt_at, guest.events(0, 0)) == (dealt.game, dealt.dealt_at, ())
    assert view.version > dealt.version + 1


def test_a_bot_goes_on_with_an_empty_seats_cards(rig):
    host = rig.host(cards("remote remote"))
    guest = rig.join(host)
    hand = host.view(1).game.hand
    host.give_to_bot(1, "easy")
    rig.until(lambda: guest.is_playing)
    assert Counter(host.view(1).game.hand) == Counter(hand) and guest.view(0).seats[1].kind == "easy"
    rig.until(lambda: guest.game.is_over, GuestBot(guest, Player(kind="random")).act)


def test_no_path_of_a_picture_leaves_the_host_or_is_kept_by_a_guest(rig):
    data = {"characters": [PLAIN | {"id": "hero", "copies": 30, "picture": str(rig.folder / "private.png")}]}
    host = rig.host(cards("human remote", deck=build_deck(data)))
    relay = rig.relay(host)
    guest = rig.join(host, through=relay)
    assert b"hero" in relay.from_host and b"private" not in relay.from_host
    deck = JoinedCards(1, 2, guest.files, None).read_entry({"deck": data}, [])
    assert deck.characters == (replace(build_deck(data)["hero"], picture=""),)
    assert "private" not in json.dumps(deck.to_data())


def test_a_guest_refuses_a_seed_that_does_not_give_the_cards_that_it_saw(rig, monkeypatch):
    honest = HostedCards.state

    def with_another_seed(game, seat):
        state = honest(game, seat)
        return state | {"seed": SEED + 1} if "seed" in state else state

    monkeypatch.setattr(HostedCards, "state", with_another_seed)
    guest = rig.join(rig.host(cards("easy remote")))
    rig.until(lambda: guest.failure or guest.game.is_over, GuestBot(guest, Player(kind="easy")).act)
    assert Catalogue()("net.bad.deal") in str(guest.failure) and guest.game.revealed() is None
