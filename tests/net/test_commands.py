"""`host` and `join` as real processes."""

import contextlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from croquet_sim.cli import main
from croquet_sim.common.errors import FileError
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.net.files import (
    FORMAT,
    HostState,
    Ticket,
    hosting_text,
    joined_folder,
    load_hosting,
    load_ticket,
    ticket_text,
)
from croquet_sim.net.invitation import read_invitation
from croquet_sim.net.startup import saved_host_config
from tests.matches import conceded, short_match
from tests.net.relay import LOOPBACK, Relay
from tests.net.rig import PATIENCE, TAP, cards, croquet, play

ROOT = Path(__file__).parents[2]
LOCAL = ("--bind", LOOPBACK, "--port", "0", "--json")


@pytest.fixture
def start(tmp_path):
    """Starts a command with a home of its own, and a proxy that it must not use."""
    with contextlib.ExitStack() as stack:

        def run(home, *words):
            proxy = dict.fromkeys(("ws_proxy", "http_proxy", "https_proxy"), "no such proxy") | {
                "no_proxy": ""
            }
            env = os.environ | proxy | {"CROQUET_SIM_HOME": str(tmp_path / home)}
            command = [sys.executable, "-m", "croquet_sim", *map(str, words)]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, env=env, **pipes))
            stack.callback(process.kill)
            return process

        yield run


def invitation_of(host):
    return read_invitation(json.loads(host.stdout.readline())["invitation"])


def result_of(process):
    assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
    return json.loads(process.stdout.read())


def test_croquet_outlasts_a_rough_line_and_a_killed_host(start, tmp_path, capsys):
    ours, theirs = tmp_path / "host.json", tmp_path / "guest.json"
    hosting = ("host", "--players", "remote,easy", "--seed", 5, "--save", ours, *LOCAL)
    host = start("host", *hosting)
    invitation = invitation_of(host)
    with contextlib.closing(Relay(invitation.port, rough=True, cut_after=(6_000, 20_000))) as relay:
        through = invitation._replace(port=relay.port)
        guest = start(
            "guest", "join", through, "--bot", "easy", "--name", "Гость", "--json", "--save", theirs
        )
        while relay.from_host.count(b'"ruling"') < 5:
            assert guest.poll() is None
            time.sleep(0.02)
        host.kill()
        host.wait()
        before = load_trace(ours).strokes
        host = start("host", *hosting)
        assert invitation_of(host) == invitation
        result = result_of(guest)
        assert result_of(host) == result and relay.cuts
    match = load_trace(theirs).match
    assert match == load_trace(ours).match and match.strokes[: len(before)] == before
    assert result == {"winner": match.winner, "strokes": len(match.strokes)} and match.winner
    assert (match.seed, match.player("red").name) == (5, "Гость")
    assert main(["replay", str(theirs), "--verify"]) == 0
    assert sorted(path.name for path in tmp_path.iterdir() if path.is_file()) == ["guest.json", "host.json"]


def test_own_bots_play_at_both_ends_and_one_that_fails_loses_no_game(start, tmp_path):
    file, save = tmp_path / "mine.py", tmp_path / "host.json"
    passes = "def play(game):\n    return {'pass': True} if len(game.history) < 3 else "
    file.write_text(passes + "None")
    hosting = ("host", "--players", f"remote,{file}:play", "--save", save, *LOCAL)
    host = start("host", *hosting)
    (theirs := tmp_path / "theirs.py").write_text("def play(game):\n    return {'touch': True}")
    guest = start("guest", "join", invitation_of(host), "--bot", f"{theirs}:play", "--json")
    assert host.wait(PATIENCE) == 2 and "mine.py:play returned None" in host.stderr.read()
    assert [stroke.intent.action for stroke in load_trace(save).strokes] == ["touch", "pass", "touch"]
    file.write_text(passes + "{'concede': True}")
    host = start("host", *hosting)
    invitation_of(host)
    assert result_of(guest) == result_of(host) == {"winner": "red", "strokes": 4}


def test_a_host_with_a_window_seats_club_for_an_own_bot_that_it_has_not_got(rig):
    host = rig.host(croquet("own human remote human"))
    rig.join(host)
    rig.until(lambda: host.game.match.strokes)
    assert host.game.match.player("red").kind == "club"
    assert any("is not seated" in Catalogue().words(notice) for notice in host.notices)
    assert saved_host_config(host.files.save).game.strokes


def test_two_guests_at_one_computer_play_cards_and_a_wrong_code_exits_2(start):
    host = start("host", "host", "--cards", "--players", "remote,easy,remote", *LOCAL)
    invitation = invitation_of(host)
    wrong = start("guest", "join", invitation._replace(code="2" * 10), "--bot", "easy", "--json")
    assert wrong.communicate(timeout=PATIENCE) == (
        "",
        "croquet-sim: The code is wrong. Check the part of the invitation after the /.\n",
    )
    assert wrong.returncode == 2
    guests = [start("guest", "join", invitation, "--bot", "easy", "--json") for _ in range(2)]
    results = [result_of(each) for each in (*guests, host)]
    assert results[0] == results[1] == results[2] and len(results[0]["totals"]) == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("host --players club,club", "at least one seat of the kind 'remote'"),
        ("host --players remote,club,club", "croquet is for 2 or 4 players, not 3"),
        ("host --cards --players remote,master", "no bot 'master'"),
        ("join nonsense --bot club", "'nonsense' is not an invitation"),
        ("join 127.0.0.1:1/ABC --bot club", "this one has 3"),
    ],
)
def test_bad_usage_is_explained(rig, capsys, words, cause):
    assert main([*words.split(), *(LOCAL if words.startswith("host") else ())]) == 2
    assert cause in capsys.readouterr().err


def test_a_save_that_holds_something_else_is_left_alone(rig, capsys):
    def refusal(path):
        before = path.read_bytes()
        assert main(["host", "--players", "remote,club", "--save", str(path), *LOCAL]) == 2
        assert path.read_bytes() == before
        return capsys.readouterr().err

    host = rig.host(croquet("human remote")._replace(save=rig.folder / "game.json"))
    rig.join(host)
    play(host, TAP)
    assert "go on with --players human,remote" in refusal(rig.folder / "game.json")
    save_trace(rig.folder / "plain.json", host.game.match)
    assert "an unfinished game with other players" in refusal(rig.folder / "plain.json")
    (rig.folder / "notes.txt").write_text("Dear diary")
    assert "notes.txt" in refusal(rig.folder / "notes.txt")


def test_a_guests_save_that_holds_something_else_is_left_alone(rig):
    host = rig.host(croquet("human remote")._replace(save=rig.folder / "hosted.json"))
    save_trace(rig.folder / "unfinished.json", short_match())
    for name in ("hosted.json", "unfinished.json"):
        with pytest.raises(FileError, match="an unfinished game with other players"):
            rig.call(host, save=rig.folder / name)
    save_trace(finished := rig.folder / "finished.json", conceded(short_match()))
    before, table = finished.read_bytes(), rig.host(cards("human remote"))
    guest = rig.join(table, save=finished)
    assert "a game of the other kind" in str(guest.failure)
    guest.close()
    rig.until(lambda: table.room.places[1].presence == "open")
    assert (
        finished.read_bytes() == before and not table.room.begun and not list(joined_folder().glob("*.yaml"))
    )


@pytest.mark.parametrize(
    ("version", "informed", "games"), [(1, set(), set()), (2, {1}, {"0123456789abcdef"})]
)
def test_the_stored_files_of_each_format_open(version, informed, games):
    hosting, ticket = (
        ROOT / "tests" / "samples" / f"{name}-{version}.yaml" for name in ("hosting", "ticket")
    )
    seats = ("human", "remote"), ("", "1234567890" * 6 + "0123")
    state = HostState("croquet", "23456789E2", *seats, "0.0.0.0", 47447, True, False, informed)
    assert load_hosting(hosting) == state
    assert load_ticket(ticket) == Ticket("192.168.1.5:47447/23456-789E2", "Гость", "0" * 32, games)
    if version == FORMAT:
        assert hosting_text(state) == hosting.read_text("utf-8")
        assert ticket_text(load_ticket(ticket)) == ticket.read_text("utf-8")
