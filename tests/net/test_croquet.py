"""Croquet between a host and its guests."""

import pytest

from croquet_sim.common.incremental import finish
from croquet_sim.common.node import Node
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import entry_data, load_trace
from croquet_sim.croquet.files.verify import verifying
from croquet_sim.croquet.gesture import SwingError
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.match.saves import latest_unfinished, saves_folder
from croquet_sim.net.messages import read_words
from croquet_sim.net.startup import saved_host_config
from croquet_sim.players.record_file import read_record
from croquet_sim.referee.intent import PASS, Intent, Item
from tests.net.rig import CONCEDE, SEED, TAP, croquet, play

say = Catalogue().words


def strokes(session):
    return len(session.view(0).strokes)


def all_have(rig, count, *sessions):
    rig.until(lambda: all(strokes(each) == count for each in sessions))


def test_both_ends_keep_the_same_trace_and_the_seed_is_sent_only_at_the_end(rig):
    host = rig.host(croquet("human remote")._replace(save=rig.folder / "host.json"))
    relay = rig.relay(host)
    guest = rig.join(host, "Guest", through=relay, save=rig.folder / "guest.json")
    for number, player in enumerate((host, guest, host), 1):
        play(player, TAP)
        all_have(rig, number, host, guest)
    assert b'"hand_error"' in relay.from_host  # so the bytes can be searched
    assert b"seed" not in relay.from_host and str(SEED).encode() not in relay.from_host
    guest.files.settle()
    unfinished = load_trace(rig.folder / "guest.json")
    assert (unfinished.match.seed, unfinished.length, finish(verifying(unfinished))) == (0, 3, None)
    assert latest_unfinished() is None  # neither end may go on with it alone
    play(guest, CONCEDE)
    all_have(rig, 4, host, guest)
    ours, theirs = (load_trace(rig.folder / name) for name in ("host.json", "guest.json"))
    assert ours.match == theirs.match and theirs.match.seed == SEED and finish(verifying(theirs)) is None
    assert guest.game.outcome() == host.game.outcome() == {"winner": "red", "strokes": 4}
    assert len(list(saves_folder().glob("*.json"))) == 2
    secrets = (host.invitation.code, str(host.invitation)[-11:], guest.files.token)
    for path in (*rig.folder.glob("*.json"), *saves_folder().glob("*.json")):
        assert not any(secret in path.read_text("utf-8") for secret in secrets)


def test_a_bots_strokes_come_with_their_reasons(rig):
    host = rig.host(croquet("easy remote"))
    guest = rig.join(host)
    rig.until(lambda: guest.to_move() == 1)
    theirs, ours = ([each.move.reason for each in s.events(1, 0) if each.move] for s in (guest, host))
    assert theirs == ours and all(ours)


def test_a_rematch_has_a_seed_that_does_not_follow_from_the_last(rig):
    host = rig.host(croquet("human remote"))
    relay = rig.relay(host)
    guest = rig.join(host, through=relay)
    play(host, CONCEDE)
    assert "not connected" in say(host.request(0, "rematch"))  # the guest does not have the result yet
    rig.until(lambda: guest.game.is_over)
    assert say(host.request(0, "undo")) == "The match is over, so nothing can be taken back."
    foreseen = guest.game.match.rematch().seed
    guest.request(1, "rematch")
    rig.until(lambda: not guest.game.is_over)
    assert host.game.match.seed not in (SEED, foreseen)
    assert str(host.game.match.seed).encode() not in relay.from_host
    assert guest.view(1) == host.view(0) and guest.to_move() == 1


def test_the_seed_stays_secret_between_the_games_of_a_match(rig):
    host = rig.host(croquet("human remote", best_of=3))
    relay = rig.relay(host)
    guest = rig.join(host, through=relay)
    play(host, CONCEDE)
    rig.until(lambda: guest.to_move() is None)
    guest.request(1, "next")
    rig.until(lambda: len(guest.view(1).games) == 2)
    assert guest.view(1) == host.view(0) and b"seed" not in relay.from_host


def test_an_aim_is_seen_by_all_the_others(rig):
    host = rig.host(croquet("remote human remote easy"))
    first, second = rig.join(host), rig.join(host)
    aim = Intent(12.5, 1.5, (Item("hoop", hoop=6),))
    second.show_aim(aim._replace(angle=99.0))  # not its turn
    first.show_aim(aim)
    rig.until(lambda: second.aim)
    assert second.aim == host.aim == aim
    play(first, TAP)
    all_have(rig, 1, host, second)
    assert second.aim is host.aim is None


def test_undo_needs_everyone(rig):
    host = rig.host(croquet("human remote remote easy"))
    first, second = rig.join(host, "First"), rig.join(host, "Second")
    play(host, TAP)
    all_have(rig, 1, first, second)
    host.request(0, "undo")
    rig.until(lambda: first.room.proposal and second.room.proposal)
    first.answer(first.room.proposal.number, True)
    rig.until(lambda: host.room.proposal.awaited == (2,))
    assert strokes(host) == 1
    second.answer(second.room.proposal.number, False)
    rig.until(lambda: not host.room.proposal)
    assert strokes(host) == 1 and say(host.notices[-1]) == "Second would rather play on without an undo."
    rig.until(lambda: not (first.room.proposal or second.room.proposal))
    assert (len(first.notices), len(second.notices)) == (1, 0)  # nobody is told of their own answer
    assert say(host.request(0, "undo")) == "That has just been declined."
    first.request(1, "undo")
    rig.until(lambda: host.room.proposal and second.room.proposal == host.room.proposal)
    host.answer(host.room.proposal.number - 1, True)  # to the earlier question
    second.answer(second.room.proposal.number, True)
    rig.until(lambda: host.room.proposal.awaited == (0,))
    host.answer(host.room.proposal.number, True)
    all_have(rig, 0, host, first, second)


def test_a_question_lapses_when_play_goes_on(rig):
    host = rig.host(croquet("human remote"))
    guest = rig.join(host)
    play(host, TAP)
    host.request(0, "undo")
    rig.until(lambda: guest.room.proposal)
    number = guest.room.proposal.number
    play(guest, TAP)
    guest.answer(number, True)
    all_have(rig, 2, guest)
    play(host, TAP)
    all_have(rig, 3, guest)
    assert host.room.proposal is None


def test_hints_are_off_until_everyone_agrees(rig):
    host = rig.host(croquet("remote human"))
    guest = rig.join(host)
    assert say(guest.request(0, "hint")) == "Hints need everyone's agreement."
    rig.until(lambda: host.room.proposal)
    assert not host.room.hints
    host.answer(host.room.proposal.number, True)
    rig.until(lambda: guest.room.hints)
    assert [each.take_agreed_hint() for each in (guest, guest, host)] == [True, False, False]
    assert guest.request(0, "hint") is None


def test_a_declined_hint_is_not_shown_when_hints_are_agreed_later(rig):
    host = rig.host(croquet("human remote"))
    guest = rig.join(host)
    host.request(0, "hint")
    guest.answer(host.room.proposal.number, False)
    rig.until(lambda: not host.room.proposal)
    play(host, TAP)
    all_have(rig, 1, guest)
    guest.request(1, "hint")
    rig.until(lambda: host.room.proposal)
    host.answer(host.room.proposal.number, True)
    assert host.room.hints and not host.take_agreed_hint()


@pytest.mark.parametrize("lost", ["up", "down"])
def test_a_move_in_a_cut_line_is_played_exactly_once(rig, lost):
    host = rig.host(croquet("remote human"))
    relay = rig.relay(host)
    guest = rig.join(host, through=relay)
    relay.swallows = lost
    play(guest, TAP)
    rig.until(lambda: relay.swallowed > 50 and strokes(host) == (lost == "down"))
    if lost == "down":
        play(host, TAP)  # so that it is the guest's turn again
    relay.is_open = False
    relay.cut()
    rig.until(lambda: host.room.places[0].presence == "away" and not guest.connected)
    relay.swallows, relay.is_open = "", True
    all_have(rig, 2 if lost == "down" else 1, guest)
    assert not guest.has_sent_move and guest.view(0) == host.view(0) and guest.here == (0,)


def test_a_move_made_while_the_host_is_down_is_played_when_it_is_back(rig):
    save = rig.folder / "game.json"
    host = rig.host(croquet("human remote")._replace(save=save))
    guest = rig.join(host)
    play(host, TAP)
    all_have(rig, 1, guest)
    host.close()
    rig.until(lambda: not guest.connected)
    play(guest, TAP)
    again = rig.host(saved_host_config(save))
    assert again.invitation == host.invitation
    all_have(rig, 2, again, guest)


def test_a_guest_that_is_started_again_gets_its_own_seat_and_the_whole_game(rig):
    host = rig.host(croquet("remote remote"))
    first, second = rig.join(host, "First"), rig.join(host, "Second")
    play(first, TAP)
    all_have(rig, 1, second)
    first.close()
    second.close()
    rig.until(lambda: host.room.empty_seats == [0, 1])
    back = rig.join(host, "Second")
    assert back.here == (1,) and back.view(1) == host.view(0)


def test_an_empty_seat_can_go_to_a_bot_and_then_its_guest_is_told_so(rig):
    host = rig.host(croquet("remote human"))
    guest = rig.join(host, "Guest")
    host.give_to_bot(0, "easy")
    assert host.room.places[0].presence == "guest"  # it is not empty
    guest.close()
    rig.until(lambda: host.room.empty_seats)
    host.give_to_bot(0, "easy")
    rig.until(lambda: strokes(host))
    assert str(rig.join(host, "Guest").failure) == "The host has given your seat to a bot."


def test_a_refused_stroke_is_explained_and_may_be_tried_again(rig):
    host = rig.host(croquet("remote human"))
    guest = rig.join(host)
    play(guest, CroquetMove(PASS, error=SwingError(0.0, 0.0)))
    rig.until(lambda: guest.notices)
    assert strokes(host) == 0 and say(guest.notices[0]) == Catalogue()("swing.refused.not_swung")
    play(guest, TAP)
    all_have(rig, 1, guest)


def test_each_end_chooses_its_own_way_of_striking_at_any_stroke(rig):
    host = rig.host(croquet("remote human"))
    guest = rig.join(host)
    assert (
        say(guest.set_swings(1, True)) == say(host.set_swings(0, True)) == Catalogue()("control.other_seat")
    )
    seen = guest.game.version
    assert guest.set_swings(0, True) is None
    assert [each.match.player("red").swings for each in guest.events(0, seen)] == [True]  # at once
    play(guest, TAP._replace(error=SwingError(2.0, 0.0)))
    all_have(rig, 1, host, guest)
    assert host.view(0).player("red").swings and host.view(0).strokes[0].swing.angle == 93
    host.set_swings(1, True)
    rig.until(lambda: guest.view(0).player("black").swings)
    play(host, TAP._replace(error=SwingError(0.0, 0.0)))
    all_have(rig, 2, guest)
    guest.set_swings(0, False)
    play(guest, TAP)
    all_have(rig, 3, host, guest)
    assert [each.swung for each in host.view(0).strokes] == [True, True, False]
    assert guest.view(0) == host.view(0) and not host.view(0).player("red").swings


def test_a_swing_is_bounded_by_the_host(rig):
    host = rig.host(croquet("remote human", swings=True))
    guest = rig.join(host)
    play(guest, TAP._replace(error=SwingError(4.5, 0.0)))
    rig.until(lambda: guest.notices)
    play(guest, TAP._replace(error=SwingError(2.0, 0.0)))
    all_have(rig, 1, guest)
    assert guest.view(0).strokes[0].swing.angle == 93  # two deviations of a club hand


def test_each_computer_records_its_own_player(rig):
    host = rig.host(croquet("human remote", name="Host"), window=True)
    guest = rig.join(host, "Guest", window=True)
    play(host, CONCEDE)
    assert [(each.player, each.place) for each in read_record()[0].values()] == [("Host", 2)]
    rig.until(lambda: guest.game.is_over)
    results = sorted((each.player, each.place, each.bot_rating) for each in read_record()[0].values())
    assert results == [("Guest", 1, None), ("Host", 2, None)]


def test_a_guest_does_not_believe_a_host_that_calls_the_match_rated(rig, monkeypatch):
    monkeypatch.setattr(
        "croquet_sim.net.croquet.entry_data", lambda entry: entry_data(entry) | {"rated": True}
    )
    host = rig.host(croquet("club remote"))
    guest = rig.join(host, "Guest", window=True)
    rig.until(lambda: guest.to_move() == 1)
    play(guest, CONCEDE)
    rig.until(lambda: guest.game.is_over)
    assert not guest.view(1).is_rated
    assert [(each.player, each.bot_rating) for each in read_record()[0].values()] == [("Guest", None)]


def test_words_from_a_peer_with_other_languages_are_shown_in_english():
    words = read_words(Node.of({"en": "No", "de": "Nein"}, "message"))
    assert Catalogue("ru").words(words) == "No"
